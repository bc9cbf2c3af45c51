package term

import (
	"math"
	"slices"
)

// maxOrdered is the most strokes that are sorted. More would take too long.
const maxOrdered = 127

// order sorts strokes so that they take few bytes to write, beginning from the given state.
func (t *tour) order(start drawState, strokes []stroke) {
	if len(strokes) < 2 || len(strokes) > maxOrdered {
		return
	}
	nearestFirst(start, strokes)
	t.measure(start, strokes)
	t.shorten()
	t.was = append(t.was[:0], strokes...)
	for i, stop := range t.stops[1:] {
		strokes[i] = t.was[stop-1]
	}
}

// nearestFirst sorts strokes so that each is the cheapest to go on with. A
// blank one is given the pen that it would then be written with.
func nearestFirst(now drawState, strokes []stroke) {
	for ; len(strokes) > 0; strokes = strokes[1:] {
		best, least := 0, math.MaxInt
		for i := range strokes {
			if cost := now.cost(drawState{strokes[i].from, strokes[i].penAfter(now.pen)}); cost < least {
				best, least = i, cost
			}
		}
		strokes[0], strokes[best] = strokes[best], strokes[0]
		strokes[0].pen = strokes[0].penAfter(now.pen)
		now = strokes[0].end()
	}
}

// tour is a travelling salesman's round. Stop 0 is the start, to which the way
// back is free, and the others are strokes, counted from 1.
type tour struct {
	stops []uint8
	// costs has a row for each stop that a leg starts from.
	costs []uint8
	was   []stroke
}

func (t *tour) measure(now drawState, strokes []stroke) {
	n := len(strokes) + 1
	t.stops, t.costs = slices.Grow(t.stops[:0], n)[:n], t.costs[:0]
	for from := range t.stops {
		if t.stops[from] = uint8(from); from > 0 {
			now = strokes[from-1].end()
		}
		t.costs = append(t.costs, 0)
		for i := range strokes {
			t.costs = append(t.costs, uint8(now.cost(drawState{strokes[i].from, strokes[i].pen})))
		}
	}
}

// leg is the cost of going from the stop in one place of the round to that in another.
func (t *tour) leg(from, to int) int {
	return int(t.costs[int(t.stops[from])*len(t.stops)+int(t.stops[to])])
}

// shorten swaps neighbouring stretches of the round for as long as that saves bytes.
func (t *tour) shorten() {
	// The round is turned a stop at a time, until each has been at the front without a gain.
	for unchanged := 0; unchanged < len(t.stops); unchanged++ {
		if t.swapAtFront() {
			unchanged = -1
		}
		rotate(t.stops, 1)
	}
	rotate(t.stops, slices.Index(t.stops, 0))
}

// swapAtFront swaps two stretches just after the first stop, if any are cheaper the other way round.
func (t *tour) swapAtFront() bool {
	for second := 2; second < len(t.stops); second++ {
		// A good swap changes three legs, and so is found when a leg that it shortens is at the front.
		saved := t.leg(0, 1) - t.leg(0, second)
		for last := second; saved > 0 && last < len(t.stops); last++ {
			next := (last + 1) % len(t.stops)
			if saved+t.leg(second-1, second)+t.leg(last, next) > t.leg(last, 1)+t.leg(second-1, next) {
				rotate(t.stops[1:last+1], second-1)
				return true
			}
		}
	}
	return false
}

// rotate moves the first n stops behind the rest.
func rotate(stops []uint8, n int) {
	slices.Reverse(stops[:n])
	slices.Reverse(stops[n:])
	slices.Reverse(stops)
}
