package plain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

var (
	signs    = strings.NewReplacer("×", " times ", "→", " to ", " · ", ", ", "−", "-")
	fraction = regexp.MustCompile(`(\d)/(\d)`)
	gold     = regexp.MustCompile(`\$ ([\d,]*\d)`)
	// columnGap is the padding with which a screen sets two things apart.
	columnGap = regexp.MustCompile(`\b {2,}`)
)

// spoken returns a text of the screens' with its signs in words, and without its glyphs.
func spoken(text string) string {
	text = gold.ReplaceAllString(columnGap.ReplaceAllString(text, ", "), "$1 Gold")
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == '$' || r > unicode.MaxASCII && (unicode.IsSymbol(r) || r == '†') {
			return -1
		}
		return r
	}, fraction.ReplaceAllString(signs.Replace(text), "$1 of $2")))
}

// line says spans, with those icons that mean something in words.
func line(spans ...present.Span) string {
	return spoken(strings.Join(present.Each(spans, func(s present.Span) string {
		switch s.Icon {
		case present.IconGold, present.IconTooDear:
			return s.Text + " Gold"
		case present.IconLives:
			return "with " + s.Text + " of its lives left"
		default:
			return s.Text + textIf(s.Tone == present.Alarm, ".")
		}
	}), ""))
}

func sheet(s present.Sheet) string {
	return present.Sentences(present.Each(s, func(text present.Text) string { return line(text...) })...)
}

// table says a lead, and then rows.
func table(lead present.Text, rows []present.Row) string {
	return present.Sentences(line(lead...), present.Sentences(present.Each(rows, func(row present.Row) string { return titled(row.Label, line(row.Value...)) })...))
}

func exitText(e present.Exit) string { return table(e.Lead, e.Rows) }

func itemText(item present.Item) string { return sheet(item.Sheet) }

// list joins the items that are not empty, with commas.
func list(items ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(items), func(item string) bool { return item == "" }), ", ")
}

// titled returns a list under its title, or nothing if it is empty.
func titled(title string, items ...string) string {
	if text := list(items...); text != "" {
		return title + ": " + text + "."
	}
	return ""
}

// textIf returns a text only if a condition holds.
func textIf(holds bool, format string, args ...any) string {
	if !holds {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// counted says each text once, with how many there are.
func counted(texts []string) (told []string) {
	for text, n := range present.Tally(texts) {
		told = append(told, textIf(n > 1, "%d ", n)+text)
	}
	return told
}

// offset says where a tile lies from another, as in "2 right 1 up".
func offset(from, to def.Pos) string {
	along := func(n int, back, forth def.Dir) string {
		if n < 0 {
			n, forth = -n, back
		}
		return textIf(n > 0, "%d %s ", n, forth)
	}
	dx, dy := from.Delta(to)
	if text := strings.TrimSpace(along(dx, def.Left, def.Right) + along(dy, def.Up, def.Down)); text != "" {
		return text
	}
	return "here"
}

func term(t view.Term) string { return sheet(present.Terms(t)) }

func cardName(c view.Card) string { return c.Name + ", " + c.Price() }

func cardText(c view.Card) string { return spoken(present.CardText(c)) }
