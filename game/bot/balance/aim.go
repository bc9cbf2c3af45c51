package balance

import (
	"cmp"
	"math"
	"slices"
)

// aim says for each target whether it was missed at the start. The search aims inside the bounds of those, by the width of
// the noise, as a change that only just meets one would miss it on half of all other seeds. The rest need only keep holding.
type aim []bool

// gap returns how far a reading must rise, or if negative fall, to be where the search wants it.
func (a aim) gap(target int, f Finding, row Row) float64 {
	least, most := f.bounds()
	if a[target] {
		margin := min(row.halfWidth(), (most-least)/3)
		least, most = least+margin, most-margin
	}
	return min(max(row.Value, least), most) - row.Value
}

// miss adds up how far the targets are from the aim, each as a share of its bound. It is 0 when all are there.
func (a aim) miss(findings []Finding) (total float64) {
	const unread = 2 // as bad as missing by several times the bound
	for i, f := range findings {
		unit := math.Abs(*cmp.Or(f.AtMost, f.AtLeast))
		var misses []float64
		for _, row := range f.Rows {
			if row.Known() {
				misses = append(misses, math.Log1p(math.Abs(a.gap(i, f, row))/cmp.Or(unit, 1)))
			} else {
				misses = append(misses, unread)
			}
		}
		slices.Sort(misses)
		for _, miss := range misses[:f.needed()] {
			total += miss
		}
	}
	return total
}

// moved reports whether any reading that was off the aim went toward it, or away, by more than noise.
func (a aim) moved(from, to []Finding) (toward, away bool) {
	for i, f := range from {
		for j, was := range f.Rows {
			is := to[i].Rows[j]
			if !was.Known() || !is.Known() {
				toward = toward || is.Known()
				continue
			}
			gap, change := a.gap(i, f, was), is.Value-was.Value
			if gap != 0 && differ(was.Reading, is.Reading) {
				toward, away = toward || gap*change > 0, away || gap*change < 0
			}
		}
	}
	return toward, away
}

// crossed reports whether any reading went from one side of the aim to the other.
func (a aim) crossed(from, to []Finding) bool {
	for i, f := range from {
		for j, was := range f.Rows {
			if a.gap(i, f, was)*a.gap(i, f, to[i].Rows[j]) < 0 {
				return true
			}
		}
	}
	return false
}

// alike reports whether no reading differs by more than noise.
func alike(a, b []Finding) bool {
	return slices.EqualFunc(a, b, func(a, b Finding) bool {
		return slices.EqualFunc(a.Rows, b.Rows, func(a, b Row) bool { return a.Known() == b.Known() && !differ(a.Reading, b.Reading) })
	})
}

func differ(a, b Reading) bool {
	const doubt = 0.85 // of a 95% interval, which noise passes one time in ten
	return math.Abs(a.Value-b.Value) > doubt*math.Hypot(a.halfWidth(), b.halfWidth())
}
