chart-range = { $from } à { $to }
