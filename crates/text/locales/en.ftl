verbatim = { $value }
list-and = { $head } and { $last }
list-or = { $head } or { $last }
