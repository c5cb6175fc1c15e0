## Inputs

table-key-modifier = modifier
    .also = mod
table-key-draws = draws
    .also = count
table-key-replacement = replacement
    .also = replace
    .page = draw with replacement

## Rolling

table-title = { $table } ({ $dice })
table-roll = a roll on “{ $table }”
table-roll-in-text = { $dice }, in the text
table-rolled = { $table }: { $text }
table-rolled-gap = { $table }: no row has this total, so it is rolled again.
table-rolled-again = { $table }: roll again.
table-rolled-spent = { $table }: already drawn, so it is rolled again.
table-nothing = (nothing)

## How a table was read

table-dice-named = { $rows } { $rows ->
    [one] row
   *[other] rows
    }, rolled with { $dice }, as the file says.
table-dice-from-keys = { $rows } { $rows ->
    [one] row
   *[other] rows
    }, rolled with { $dice }: the file names no die, and this one fits the keys.
table-dice-from-weights = { $rows } { $rows ->
    [one] row
   *[other] rows
    }, rolled with { $dice }: each takes as many faces as it weighs.
table-dice-from-rows = { $rows } { $rows ->
    [one] row
   *[other] equally likely rows
    }, rolled with { $dice }.

## The heads of a table that is being corrected, in words that the readers know

table-head-roll = Roll
table-head-weight = Weight
table-head-result = Result

## Warnings

table-warning = { $file }:{ $line }: { $message }
table-bell-assumed = No die is named and the keys run from { $low } to { $high }, so { $dice } is rolled. For even chances, put { $flat } above the keys.
table-flat-assumed = No die is named and the keys run from { $low } to { $high }, so all these totals are equally likely ({ $flat }). If that is wrong, put the dice above the keys.
table-gap-between = No row covers { $totals }, between line { $other } and this one. Such a total is rolled again.
table-gap-before = No row covers { $totals }, before this line. Such a total is rolled again.
table-gap-after = No row covers { $totals }, after this line. Such a total is rolled again.
table-overlap = This row and the one on line { $other } both cover { $totals }. The first of them applies.
table-out-of-reach = { $dice } never gives { $key }, so this row { $others ->
    [0] comes
    [one] and one other come
   *[other] and { $others } others come
    } up only with a modifier.
table-dice-unused = { $rows ->
    [one] There is only one row, with no key, which does not fit { $dice }. It always comes up.
   *[other] The rows have no keys, and there are { $rows } of them, which does not fit { $dice }. They are taken as equally likely.
    }
table-no-header = “{ $text }” is read as a row. If it is a header, call it “Result” or “Name”, or remove it.
table-numbers-as-text = The numbers in column { $column } are read as text. If they are weights, head that column “Weight”.
table-row-continued = This line has no key, so its text is added to the row above.
table-row-empty = This row has no text, and can still come up.
table-line-skipped = “{ $text }” is not a row, and is left out.
table-number-split = “{ $text }” looks like a number split in two, and is read as { $key }.
table-number-as-text = “{ $text }” starts with a number that does not follow the keys, so it is added to the row above.
table-no-range = This result has no range, so it never comes up.
table-dice-as-text = “{ $dice }” cannot be rolled, and stays as text.
table-link-as-text = No table is found for “{ $link }”, which stays as text.
table-link-outside-as-text = The link “{ $link }” leads out of the table’s folder, so it stays as text.
table-again-as-text = This row says to roll again, but is only text: nothing more is rolled. To roll again, write [[#]] in its place. To roll twice, write [[#]], [[#]].
table-duplicates-kept = This row rolls several times and rejects duplicates. Here, a result can come up twice.
table-unfolded = Each line is read as several rows side by side, since their keys follow on. If that is wrong, put the die above the keys.
table-maybe-folded = Some lines seem to hold a second row, and are read as one. If the table is in several columns, put its die above the keys.
table-maybe-columns = These lines seem to hold a column of keys that is read as text. If so, put tabs or | between the columns, under a header.
table-cut-unsure = This line can be cut into columns in several ways. Check its rows, or put tabs or | between the columns.
table-rows-on-a-line = This line is read as several rows, since its numbers follow on. Check the rows, or put each on a line of its own.
table-row-after-id = This line comes after “^{ $id }”, which ends the table, so it is not one of its rows. To add it, write it like the other rows, just under the last.
table-wrapped-in-fold = A row seems to wrap here, and its words may have gone to the wrong column. Check the rows, or put each on a line of its own.
table-numbered-header = The numbers after “{ $text }” are read as the heads of columns, and each line below as a row. If they are keys, write the die in place of “{ $text }”.
table-digits-assumed = The keys call for one die for each digit, so { $digits } is rolled. In the tool whose notation this is, { $dice } is a single die, which gives other odds.
table-own-dice-unrolled = This row rolls on an oracle with dice of its own ({ $dice }). That roll is not made: it is left to you.
table-template-as-text = Part of this row’s template is not understood, and stays as text.
table-left-out = The table “{ $name }” is left out: { $cause }

## Faults in a file

table-none-found = No table is found in { $file }.
table-none-found-hint = A table has one row to a line, such as “1-3 Goblins”, or in columns. From Foundry, export a roll table.
table-several = { $file } holds several tables.
table-unknown = { $file } has no table called “{ $name }”.
table-pick-hint = Pick one with { $file }#name. The names are: { $names }.
    .page = Its tables are: { $names }.
table-no-column = The table has no column called “{ $name }”.
table-no-column-hint = Its columns are: { $names }.
table-no-rows = This table has no rows.
table-no-row-rolled = { $dice } never gives a total that this table has a row for.
table-dice-not-whole = A table needs dice with whole totals, and those of { $dice } are not.
table-bad-key = “{ $text }” is among the keys, but is neither a number nor a range.
table-bad-key-hint = Keys look like 3, 01-05, 1,2 or 12+.
table-key-is-date = “{ $text }” is a date, where a key should be.
table-key-is-date-hint = Spreadsheets turn a range such as 5-10 into a date. Format the column as text and type the range again, or write 5 to 10.
table-bad-weight = “{ $text }” is not a weight: that is a number, 0 or more, or a blank for 1.
table-weight-ambiguous = In the weight “{ $text }”, the comma could mark thousands or decimals. Remove it, or write a point.
table-weights-unfit = The weights must add up to more than 0, and to { $limit } at most.
table-quote-unclosed = A quotation mark opens on this line and is never closed, so the rows below it are lost. Close it, or remove it.
table-roller-unread = “{ $text }” is not understood after “dice:”. Write dice, or a link such as [[Note^id]].
table-link-broken = No table is found for the link “{ $link }”.
table-upload-hint = A table that is pasted or uploaded can only call the tables that come with it.
table-link-outside = The link “{ $link }” leads out of the table’s folder.
table-link-outside-hint = A table can only call files under its own folder, or under its Obsidian vault. Move the file there.
table-not-text = This file is not text.
table-formats-hint = Tables are read from Markdown, CSV, TSV, xlsx, ods, plain text, the JSON of Foundry or Datasworn, and Roll20’s import commands.
table-format-unread = { $format } files are not read.
table-generator = This is a generator for { $tool }, whose language is not read.
table-generator-hint = Write each list as a table of its own: one result to a line, with a range before it or a column headed “Weight”.
table-not-json = This is not valid JSON.
table-not-foundry = This is not what a Foundry roll table holds.
table-not-datasworn = This is not what a Datasworn oracle holds.
table-foundry-hint = In Foundry, right-click the roll table and export its data.
table-workbook-unreadable = This spreadsheet cannot be read ({ $cause }).
table-workbook-hint = Save it again as xlsx, ods or CSV, without a password.
table-stored-unreadable = The table kept in this game cannot be read by this version of Paravent.

## Faults in a request

table-modifier-misses = With this modifier, every total falls between the rows.
table-too-few-results = Only { $results } { $results ->
    [one] result
   *[other] results
    } can come up, so there cannot be { $draws } draws without replacement.
table-odds-too-many = The texts of this table combine in too many ways to be listed in time.
table-odds-not-exact = The texts of this table cannot all be listed, so there are no exact fractions.
table-odds-not-exact-hint = Without --exact, the likeliest are given.
    .page = {""}
table-export-dice = { $dice } cannot be written with the same odds in this format.

## Limits

table-too-deep = Tables are nested deeper than the limit of { $limit }.
table-too-deep-hint = A table that calls itself needs rows that do not, and these must come up often enough.
table-too-many-rows = This file goes past the limit of { $rows } rows or { $cells } cells.
table-workbook-too-large = Once unpacked, this spreadsheet goes past the limit of { $limit } MiB.
table-links-too-large = Together, the files that this table calls go past the limit of { $limit } MiB.
table-columns-too-long = Together, the columns that are drawn on go past the limit of { $limit } rows.
table-too-many-rolls = This draw goes past the limit of { $limit } rolls.
table-result-too-long = The result goes past the limit of { $limit } MiB of text.
table-bad-times = A row can call a table a whole number of times, up to the limit of { $limit }.

## Help

table-help-modifier = Added to the roll.
table-help-draws = How many results.
table-help-replacement = Whether a result can come up twice.
table-row-not-text = To replace a rulebook’s table, each row must be plain text, with no dice to roll and no other table.
