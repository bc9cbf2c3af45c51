package widget

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
)

// Choice is the focus among a few things of which one is taken for good. It
// opens with nothing in focus, so that a Confirm meant for whatever came before
// only looks at Default. A digit or a click takes one at once.
type Choice struct {
	Count, Default int
	// Kind tags the things' zones.
	Kind canvas.Kind

	focus int // from 1
}

// Focus returns the index of the thing in focus, if there is one.
func (c *Choice) Focus() (index int, ok bool) { return c.focus - 1, c.focus > 0 }

// On reports whether the focus is on the thing at index.
func (c *Choice) On(index int) bool { return c.focus == index+1 }

// Tag returns the tag for the zone of the thing at index.
func (c *Choice) Tag(index int) canvas.Tag { return canvas.Tag{Kind: c.Kind, N: index} }

// Update moves the focus, and reports whether the thing in focus was taken.
func (c *Choice) Update(action keys.Action) (taken bool) {
	if index, ok := action.Pick(); ok {
		return c.Point(c.Tag(index))
	}
	if c.Count == 0 {
		return false
	}
	switch action {
	case keys.Confirm:
		if c.focus > 0 {
			return true
		}
		c.focus = c.Default + 1
	case keys.Left, keys.Up, keys.Previous:
		c.focus = max(c.focus-1, 1)
	case keys.Right:
		c.focus = min(max(c.focus, 1)+1, c.Count)
	case keys.Down, keys.Next:
		c.focus = c.focus%c.Count + 1
	default:
	}
	return false
}

// Point moves the focus to the thing that a zone's tag stands for, and reports
// whether it is one.
func (c *Choice) Point(tag canvas.Tag) bool {
	if tag.Kind != c.Kind || tag.N < 0 || tag.N >= c.Count {
		return false
	}
	c.focus = tag.N + 1
	return true
}
