chart-range = { $from } to { $to }
