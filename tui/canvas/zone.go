package canvas

import "slices"

// Kind is the sort of thing that a zone stands for.
type Kind uint8

// The kinds that the widgets use. A screen numbers its own from KindCustom.
const (
	KindNone   Kind = iota // nothing to click
	KindAction             // N is a keys.Action: a click counts as its key
	KindItem               // N is the index of a menu's item
	KindButton             // N is the index of a dialog's button
	KindCard               // N is the index of a card
	KindTile               // N and M are a tile's column and row
	KindCustom
)

// Tag says what a zone stands for.
type Tag struct {
	Kind Kind
	N, M int
}

// Zone is a part of the frame that answers to the mouse.
type Zone struct {
	Rect Rect // in the frame's coordinates
	Tag  Tag
	Hint string // a one-line explanation to show on hover
}

// Zone makes the visible part of c a zone. Later zones cover earlier ones.
func (c Canvas) Zone(tag Tag, hint string) {
	if c.clip.W > 0 && c.clip.H > 0 {
		c.buf.zones = append(c.buf.zones, Zone{Rect: c.clip, Tag: tag, Hint: hint})
	}
}

// ZoneAt returns the topmost zone at (x, y) of the last frame drawn, or the
// zero Zone, whose kind is KindNone.
func (b *Buffer) ZoneAt(x, y int) Zone {
	for _, zone := range slices.Backward(b.zones) {
		if zone.Rect.Contains(x, y) {
			return zone
		}
	}
	return Zone{}
}
