package progress

// The tests stand outside the package, as the loader of their content imports it.

const MostGold = mostGold

func Raised(times int) Level { return Level{times} }

func Turns(n int) Time { return Time{n - 1} }

// WordsOf returns a statistic's label, and the deed that it counts.
func WordsOf(s int) (label, deed string) { return statistics[s].label, statistics[s].deed }
