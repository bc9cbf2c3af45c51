package plain

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

const dateFormat = "2 January 2006"

var (
	signs    = strings.NewReplacer("×", " times ", "→", " to ", " · ", ", ", "−", "-")
	fraction = regexp.MustCompile(`(\d)/(\d)`)
)

// spoken returns a text of the screens' with its signs in words, and without its glyphs.
func spoken(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == '$' || r > unicode.MaxASCII && (unicode.IsSymbol(r) || r == '†') {
			return -1
		}
		return r
	}, fraction.ReplaceAllString(signs.Replace(text), "$1 of $2")))
}

func spans(styled ...theme.Span) string {
	var text strings.Builder
	for _, span := range styled {
		text.WriteString(span.Text)
	}
	return spoken(text.String())
}

func sheet(s render.Sheet) string {
	return sentences(each(s, func(paragraph []theme.Span) string { return spans(paragraph...) })...)
}

func rows(table []render.Row) string {
	return sentences(each(table, func(row render.Row) string {
		return row.Label + ": " + strings.TrimPrefix(spans(row.Value...), theme.GlyphEvent)
	})...)
}

func exitText(e render.Exit) string { return sentences(spans(e.Lead...), rows(e.Rows)) }

func each[T any](items []T, say func(T) string) []string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = say(item)
	}
	return lines
}

// list joins the items that are not empty, with commas.
func list(items ...string) string {
	var kept []string
	for _, item := range items {
		if item != "" {
			kept = append(kept, item)
		}
	}
	return strings.Join(kept, ", ")
}

// titled returns a list under its title, or nothing if it is empty.
func titled(title string, items ...string) string {
	if text := list(items...); text != "" {
		return title + ": " + text + "."
	}
	return ""
}

// when returns a text only if a condition holds.
func when(holds bool, format string, args ...any) string {
	if !holds {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// either returns the first text if a condition holds, and otherwise the second.
func either(holds bool, yes, no string) string {
	if holds {
		return yes
	}
	return no
}

// tally says each text once, with how many there are.
func tally(texts []string) (told []string) {
	for text, n := range present.Tally(texts) {
		told = append(told, when(n > 1, "%d ", n)+text)
	}
	return told
}

// offset says where a tile lies from another, as in "2 right 1 up".
func offset(from, to def.Pos) string {
	along := func(n int, back, forth def.Dir) string {
		if n < 0 {
			n, forth = -n, back
		}
		return when(n > 0, "%d %s ", n, forth)
	}
	dx, dy := from.Delta(to)
	if text := strings.TrimSpace(along(dx, def.Left, def.Right) + along(dy, def.Up, def.Down)); text != "" {
		return text
	}
	return "here"
}

func ranked(t view.Term) string { return t.Name + when(t.Rank > 1, " %d", t.Rank) }

func term(t view.Term) string { return ranked(t) + ": " + sentences(spoken(t.Text)) }

func cardName(c view.Card) string { return c.Name + ", " + strconv.Itoa(c.Cost) + " energy" }

func cardText(c view.Card) string { return spoken(present.CardText(c)) }

func card(c view.Card) string { return sentences(cardName(c), cardText(c)) }

// cardInFull also explains the words on a card.
func cardInFull(c view.Card) string {
	return sentences(append([]string{cardText(c)}, each(c.Terms, term)...)...)
}

func partName(p view.Part) string { return p.Name + ", " + spoken(present.PartKind(p)) }

func partText(p view.Part) string {
	if p.Card == nil {
		return spoken(p.Text)
	}
	return sentences(spoken(p.Text), "Its card is "+card(*p.Card))
}

func findName(f view.Find) string { return f.Name }

func find(f view.Find) string {
	return sentences(list(f.Name+when(f.Level > 1, " level %d", f.Level), present.FindKind(f), "worth "+strconv.Itoa(f.Price),
		when(f.Worn, "worn"), when(f.Pocketed, "in the Safe Pocket")), spoken(f.Text))
}

func (s *session) design(d view.Design) string {
	var parts, lacks []string
	for slot, part := range d.Parts {
		if part == nil {
			lacks = append(lacks, present.Title(def.Slot(slot)))
		} else {
			parts = append(parts, part.Name)
		}
	}
	switch {
	case len(parts) == 0:
		return "Empty."
	case !d.Complete:
		return sentences(list(parts...), titled("Lacks", lacks...))
	}
	return sentences(list(parts...), sheet(render.DesignText(s.th, d)))
}

func times(percent int) string { return spoken(present.Times(percent)) }

// sentences joins those that are not empty, each with its capital and its full stop.
func sentences(parts ...string) string {
	var told []string
	for _, part := range parts {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		if unquoted := strings.TrimRight(part, `"”`); unquoted == strings.TrimRight(unquoted, ".!?:") {
			part += "."
		}
		told = append(told, present.Capital(part))
	}
	return strings.Join(told, " ")
}
