package hand

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/internal/screen"
)

// numbered is a hand, with the number of each card from 0. A card keeps its number for the turn.
type numbered struct {
	names   []string
	numbers []int
}

// keyCount is how many cards have a key.
const keyCount = 9

// number numbers the hand of a new view. Earlier holds the hands that the turn has had, for undoing.
func (m *Model) number(msg screen.PlayMsg) {
	b := msg.After.Battle
	if n := len(m.earlier); n > 0 {
		m.last = m.earlier[n-1]
	}
	if b == nil {
		m.earlier = nil
		return
	}
	happened := func(kind event.Kind) bool {
		return slices.ContainsFunc(msg.Events, func(e event.Event) bool { return e.Kind == kind })
	}
	if was := msg.Before.Battle; was == nil || was.Turn != b.Turn || was.Name != b.Name {
		m.earlier = nil
	}
	now := numbered{names: lists.Map(b.Hand, func(c view.Card) string { return c.Name })}
	if n := len(m.earlier); n > 0 && msg.Command.Do != command.Play && slices.Equal(m.earlier[n-1].names, now.names) {
		return
	}
	if happened(event.Undone) && len(m.earlier) > 0 {
		for i, hand := range slices.Backward(m.earlier) {
			if slices.Equal(hand.names, now.names) {
				m.earlier = m.earlier[:i+1]
				return
			}
		}
		m.earlier = nil // the card was played before the game was opened
	}
	var left numbered
	used := 0
	if len(m.earlier) > 0 {
		last := m.earlier[len(m.earlier)-1]
		left = numbered{slices.Clone(last.names), slices.Clone(last.numbers)}
		for _, hand := range m.earlier {
			used = max(used, slices.Max(append([]int{-1}, hand.numbers...))+1)
		}
		if i := msg.Command.Index; msg.Command.Do == command.Play && i < len(left.names) {
			left.names[i] = ""
		}
	}
	for _, name := range now.names {
		if i := slices.Index(left.names, name); i >= 0 {
			now.numbers, left = append(now.numbers, left.numbers[i]), numbered{left.names[i+1:], left.numbers[i+1:]}
			continue
		}
		// A new card takes a number that has not been used, while there are keys for those.
		n := used
		if used++; n >= keyCount {
			for n = 0; slices.Contains(now.numbers, n) || slices.Contains(left.numbers, n) && left.names[slices.Index(left.numbers, n)] != ""; {
				n++
			}
		}
		now.numbers = append(now.numbers, n)
	}
	m.earlier = append(m.earlier, now)
}

// numbers returns those of the hand that is shown, which during a playback is the one before the latest.
func (m *Model) numbers() []int {
	b := m.ctx.View.Battle
	if b == nil {
		return nil
	}
	shown := func(hand numbered) bool {
		return slices.EqualFunc(hand.names, b.Hand, func(name string, c view.Card) bool { return name == c.Name })
	}
	if n := len(m.earlier); n > 0 && shown(m.earlier[n-1]) {
		return m.earlier[n-1].numbers
	} else if shown(m.last) {
		return m.last.numbers
	}
	numbers := make([]int, len(b.Hand))
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// Number returns the number, from 0, of the card at an index of the hand. In the game, a card keeps it for the turn.
func (m *Model) Number(index int) int { return m.numbers()[index] }

// Index returns the index in the hand of the card with a number, or -1.
func (m *Model) Index(number int) int { return slices.Index(m.numbers(), number) }
