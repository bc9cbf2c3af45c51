package content

import (
	"cmp"
	"iter"
	"strings"
	"unicode"

	"lodefall/content/internal/verify"
	"lodefall/game/def"
	"lodefall/game/language"
)

// complete works out what the files leave unsaid, once all have been decoded.
func (l *loader) complete() {
	c := l.content
	fillDefaults(c, l.decoder.Defined())
	language.Link(c)
	for id, m := range c.Maps {
		if layout, err := def.ReadLayout(m.Rows, c.Terrains); err != nil {
			l.blame(verify.Fault{Key: "map." + string(id) + ".rows", Message: err.Error()})
		} else {
			m.Layout = layout
		}
	}
}

// fillDefaults gives names and letters to the entries that left them out.
func fillDefaults(c *def.Content, entries iter.Seq[*def.Entry]) {
	b := &c.Bench
	for id, e := range map[def.ID]*def.Entry{
		"dummy": &b.Dummy.Entry, "blank": &b.Blank.Entry, "muzzle": &b.Muzzle.Entry, "bearing": &b.Bearing.Entry, "base": &b.Base.Entry,
	} {
		e.ID, e.Name = id, capitalised(id)
	}
	for e := range entries {
		if strings.TrimSpace(e.Name) == "" {
			e.Name = capitalised(e.ID)
		}
	}
	for _, e := range c.Enemies {
		e.Letter = cmp.Or(e.Letter, firstLetter(e.Name+string(e.ID)))
	}
	for _, t := range c.Terrains {
		t.Letter = cmp.Or(t.Letter, t.Symbol, firstLetter(string(t.ID)))
	}
}

// capitalised turns "rail_gun" into "Rail Gun".
func capitalised(id def.ID) string {
	words := strings.Fields(strings.ReplaceAll(string(id), "_", " "))
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}

func firstLetter(text string) string {
	for _, r := range text {
		if r < unicode.MaxASCII && unicode.IsLetter(r) {
			return string(r)
		}
	}
	return "?"
}
