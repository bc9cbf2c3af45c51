package balance

import (
	"cmp"
	"math"
	"slices"

	"lodefall/game/lists"
)

// Target bounds a measure of some set-ups. One without bounds is only reported.
type Target struct {
	Name    string   `toml:"-"`
	Text    string   `toml:"text"`
	Table   string   `toml:"table"`
	Measure Measure  `toml:"measure,required" doc:"What to measure, such as clear_rate."`
	Of      []string `toml:"of,required" min:"1" max:"100" doc:"The set-up to measure, or a list of them."`
	// Over makes each reading a ratio, to the highest reading of these set-ups.
	Over []string `toml:"over" max:"100"`
	// OverPrevious makes it one to the reading of the set-up before it in Of.
	OverPrevious bool `toml:"over_previous"`
	// Floors and Boss, if set, pick the battles that count.
	Floors  []int    `toml:"floors" max:"100"`
	Boss    *bool    `toml:"boss"`
	AtLeast *float64 `toml:"at_least"`
	AtMost  *float64 `toml:"at_most"`
	// Enough is how many of the set-ups must be within the bounds, or 0 for all.
	Enough int `toml:"enough" min:"1" max:"100"`
}

// Bounded reports whether the target can be missed.
func (t *Target) Bounded() bool { return t.AtLeast != nil || t.AtMost != nil }

// Unit returns how the target's bounds and readings are written.
func (t *Target) Unit() Unit {
	if len(t.Over) > 0 || t.OverPrevious {
		return Amount
	}
	return t.Measure.Unit()
}

func (t *Target) picks(floor int, boss bool) bool {
	return (len(t.Floors) == 0 || slices.Contains(t.Floors, floor)) && (t.Boss == nil || *t.Boss == boss)
}

func (t *Target) bounds() (least, most float64) {
	least, most = math.Inf(-1), math.Inf(1)
	if t.AtLeast != nil {
		least = *t.AtLeast
	}
	if t.AtMost != nil {
		most = *t.AtMost
	}
	return least, most
}

func (t *Target) needed() int { return cmp.Or(t.Enough, len(t.Of)) }

// Finding is how a target fared, with a row for each of its set-ups.
type Finding struct {
	*Target
	Rows []Row
}

// Part is the plain reading of one set-up.
type Part struct {
	Setup string
	Reading
}

// Row is the reading that is held to a target's bounds.
type Row struct {
	Part
	// Plain is the reading before any division, and Base what it is divided by.
	Plain Reading
	Base  Part
	Met   bool
	// Unsure says that the interval reaches across a bound, so that other seeds may say otherwise.
	Unsure bool
}

// Held counts the rows that are within the bounds.
func (f Finding) Held() int { return lists.Count(f.Rows, func(row Row) bool { return row.Met }) }

// Met reports whether the target holds.
func (f Finding) Met() bool { return !f.Bounded() || f.Held() >= f.needed() }

// Missed returns the names of the targets that do not hold.
func Missed(findings []Finding) (names []string) {
	for _, f := range findings {
		if !f.Met() {
			names = append(names, f.Name)
		}
	}
	return names
}

// Judge reads each target from the results of the set-ups, which are by name.
func Judge(targets []Target, results map[string]Result) []Finding {
	findings := make([]Finding, len(targets))
	for i := range targets {
		findings[i] = targets[i].judge(results)
	}
	return findings
}

func (t *Target) judge(results map[string]Result) Finding {
	read := func(setup string) Part { return Part{setup, measures[t.Measure].read(results[setup], t)} }
	f := Finding{Target: t}
	var base Part
	for i, setup := range t.Over {
		if part := read(setup); i == 0 || cmp.Less(base.Value, part.Value) {
			base = part
		}
	}
	least, most := t.bounds()
	for i, setup := range t.Of {
		if t.OverPrevious {
			base = read(t.Of[max(i-1, 0)])
		}
		row := Row{Part: read(setup), Base: base}
		if row.Plain = row.Reading; base.Setup != "" {
			row.Estimate = ratio(row.Estimate, base.Estimate)
		}
		if setup == base.Setup && row.Known() {
			row.Estimate = exactly(1)
		}
		row.Met = least <= row.Value && row.Value <= most
		row.Unsure = row.Low < least && least < row.High || row.Low < most && most < row.High
		f.Rows = append(f.Rows, row)
	}
	return f
}
