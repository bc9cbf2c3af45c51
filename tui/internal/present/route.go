package present

import (
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
)

var marks = [...]struct {
	name, about string
	tone        Tone
}{
	def.MarkNone:   {},
	def.MarkElite:  {"Elite", "a harder fight, which pays a relic", Danger},
	def.MarkPrize:  {"Prize", "drill its lode empty for a relic", GoldTone},
	def.MarkRest:   {"Rest", "no fight, and a way to heal", Good},
	def.MarkRelics: {"Relics", "this shop sells relics", PortalTone},
}

// Mark returns the name of a path's mark, which is blank if it has none.
func Mark(m def.PathMark) Span { return marks[m].tone.Bold(marks[m].name) }

// AboutMark says what a mark promises.
func AboutMark(m def.PathMark) Text {
	return Text{Mark(m), Dim.Span(": "), Normal.Span(marks[m].about)}
}

// Marks names the marks among these, with commas between.
func Marks(all []def.PathMark) (text Text) {
	for _, m := range all {
		if m != def.MarkNone {
			text = append(text, Dim.Span(", "), Mark(m))
		}
	}
	return text[min(len(text), 1):]
}

// MarksShown returns each mark that the paths bear or lead to, once.
func MarksShown(paths []view.Path) (all []def.PathMark) {
	for _, p := range paths {
		all = append(append(all, p.Mark), p.Next...)
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(m def.PathMark) bool { return m == def.MarkNone })
}

// PathLine says in one line what a path holds and what it leads to.
func PathLine(path view.Path) (text Text) {
	if path.Mark != def.MarkNone {
		text = Text{Mark(path.Mark), Dim.Span(": ")}
	}
	text = append(text, Normal.Span(Capitalize(strings.Join(path.Hint, ", "))))
	if next := Marks(path.Next); len(next) > 0 {
		text = append(append(text, Dim.Span("; then ")), next...)
	}
	return text
}
