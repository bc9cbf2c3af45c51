package verify

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"lodefall/content/internal/format"
	"lodefall/game/def"
)

// MaxName is the most columns in a name.
const MaxName = 32

// marks are the characters that maps and the boards of examples keep for themselves.
const marks = ".@PRLzGVCr1234abcd*/"

// entries checks what all kinds have: a name, and former ids.
func (k *checker) entries() {
	taken := map[key]def.ID{}
	var heirs []format.Entry
	for e := range format.Entries(k.Content) {
		taken[key(e.Key())] = e.ID
		if len(e.Name) > MaxName && uniseg.StringWidth(e.Name) > MaxName {
			k.fail(key(e.Key()).in("name"), "the name is longer than the limit of %d columns", MaxName)
		}
		if len(e.Formerly) > 0 {
			heirs = append(heirs, e)
		}
	}
	for _, e := range heirs {
		for i, id := range e.Formerly {
			if holder, ok := taken[keyOf(e.Shape.Kind, id)]; ok {
				k.fail(key(e.Key()).in("formerly").item(i), "the id %q already leads to %q", id, holder)
			}
			taken[keyOf(e.Shape.Kind, id)] = e.ID
		}
	}
}

func narrow(r rune) bool {
	return r < unicode.MaxASCII || !unicode.IsMark(r) && uniseg.StringWidth(string(r)) == 1
}

func (k *checker) glyph(at key, glyph, letter string) {
	if r, size := utf8.DecodeRuneInString(glyph); size != len(glyph) || !narrow(r) || unicode.IsSpace(r) {
		k.fail(at.in("glyph"), "expected one character that is one column wide, found %q", glyph)
	}
	if !isLetter(letter) {
		k.fail(at.in("letter"), "expected one ASCII character, found %q", letter)
	}
}

// sprites checks an enemy's pictures against the tiles that it covers.
func (k *checker) sprites(at key, e *def.Enemy) {
	k.picture(at.in("art"), e.Art, 30, 9)
	k.only(e.Token != "" && e.Size < 2, at, "token", "an enemy of size 2 or 3")
	if e.Size < 2 {
		k.picture(at.in("sprite"), e.Sprite, 5, 2)
		return
	}
	k.picture(at.in("sprite"), e.Sprite, 7*e.Size, 2*e.Size)
	k.picture(at.in("token"), e.Token, 4*e.Size, e.Size)
}

func (k *checker) diverLook(at key, d *def.Diver) {
	k.glyph(at, d.Glyph, d.Letter)
	k.picture(at.in("sprite"), d.Sprite, 5, 2)
	k.picture(at.in("art"), d.Art, 30, 9)
}

func isLetter(text string) bool { return len(text) == 1 && text[0] > ' ' }

func (k *checker) picture(at key, picture string, width, height int) {
	lines := strings.Split(picture, "\n")
	if len(lines) > height {
		k.fail(at, "expected at most %d lines, found %d", height, len(lines))
	}
	for i, line := range lines {
		if n := utf8.RuneCountInString(strings.TrimRight(line, " ")); n > width {
			k.fail(at, "expected at most %d characters a line, found %d in line %d", width, n, i+1)
		} else if strings.ContainsFunc(line, func(r rune) bool { return !narrow(r) }) {
			k.fail(at, "line %d has a character that is not one column wide", i+1)
		}
	}
}

func (k *checker) terrain(at key, t *def.Terrain) {
	k.glyph(at, t.Glyph, t.Letter)
	k.only(t.Solid && len(t.Enter) > 0, at, "enter", "terrain that is not solid")
}

func (k *checker) symbols() {
	owners := map[string]*def.Terrain{}
	for _, t := range k.Terrains.Sorted() {
		at := keyOf("terrain", t.ID).in("symbol")
		switch other := owners[t.Symbol]; {
		case t.Symbol == "":
		case !isLetter(t.Symbol) || strings.Contains(marks, t.Symbol):
			k.fail(at, "expected one ASCII character other than %s, found %q", marks, t.Symbol)
		case other != nil:
			// Either may be the newcomer.
			k.fail(at, "the terrain %q has the symbol %q too", other.ID, t.Symbol)
			k.fail(keyOf("terrain", other.ID).in("symbol"), "the terrain %q has the symbol %q too", t.ID, t.Symbol)
		}
		owners[t.Symbol] = t
	}
}
