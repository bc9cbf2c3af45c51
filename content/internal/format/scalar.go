package format

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"lodefall/content/spelling"
	"lodefall/game/def"
)

// pictures are the keys whose text keeps its lines. Any other is made one line.
var pictures = []string{"rows", "board", "sprite", "token", "art", "scene", "ending"}

// isID reports whether text can be an id.
func isID(text string) bool {
	return text != "" && len(text) <= MaxID && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '_'
	})
}

// Unprintable reports whether a terminal might do anything with r but show it.
// Joiners are let through, as emoji and some scripts are written with them.
func Unprintable(r rune) bool {
	return (r < ' ' || r > '~') && !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r)
}

func (d *Decoder) scalar(s *Shape, f *Field, v reflect.Value, value any) bool {
	switch s.Form {
	case Number:
		return d.number(v, value, f.Min, f.Max)
	case Fraction:
		return d.fraction(v, value)
	case Flag:
		on, ok := value.(bool)
		v.SetBool(on)
		return ok || d.expected("true or false", value)
	case Word:
		return d.word(s, v, value)
	case Reference:
		return d.reference(s.Elem.Kind, v, value)
	default:
		return d.text(f, v, value)
	}
}

func (d *Decoder) number(v reflect.Value, value any, least, most int) bool {
	n, ok := value.(int64)
	switch {
	case !ok:
		return d.expected("a whole number", value)
	case n < int64(least) || n > int64(most):
		return d.fail("expected a number from %d to %d, found %d", least, most, n)
	}
	v.SetInt(n)
	return true
}

func (d *Decoder) word(s *Shape, v reflect.Value, value any) bool {
	word, ok := value.(string)
	if !ok {
		return d.expected("one of "+strings.Join(s.Words, ", ")+", in quotes", value)
	}
	i := slices.Index(s.Words, word)
	if i < 0 && s.Type == reflect.TypeFor[def.Verb]() && d.find("status", word).IsValid() {
		return d.fail(`%q is a status, not a verb: write do = "apply", status = %[1]q`, word)
	}
	if i < 0 {
		return d.fail("unknown %s %.40q%s", lowerWords(s.Type.Name()), word, spelling.Suggest(word, s.Words))
	}
	v.SetUint(uint64(i))
	return true
}

func (d *Decoder) reference(kind string, v reflect.Value, value any) bool {
	id, ok := value.(string)
	if !ok {
		return d.expected("the id of a "+kind+", in quotes", value)
	}
	if next, ok := d.successor(kind, id); ok {
		d.Warn(d.key(), fmt.Sprintf("the %s %q has been replaced by %q, which is used in its place", kind, id, next))
		id = next
	}
	found := d.declare(kind, id)
	if e := head(found); !d.defined[e] {
		d.mentions = append(d.mentions, mention{e, kind, d.key(), d.Fail})
	}
	v.Set(found)
	return true
}

func (d *Decoder) text(f *Field, v reflect.Value, value any) bool {
	text, ok := value.(string)
	if !ok {
		return d.expected("text in quotes", value)
	}
	if len(text) > MaxText {
		return d.fail("the text is longer than the limit of %d bytes", MaxText)
	}
	if strings.ContainsAny(text, "\n\t") {
		if text = strings.ReplaceAll(text, "\t", " "); slices.Contains(pictures, f.Key) {
			text = strings.TrimRight(text, "\n")
		} else {
			text = strings.Join(strings.Fields(text), " ")
		}
	}
	for _, r := range text {
		if r != '\n' && Unprintable(r) {
			return d.fail("expected plain text, found the control character %U", r)
		}
	}
	switch {
	case f.Required && strings.TrimSpace(text) == "":
		return d.fail("expected some text, found none")
	case v.Type() == reflect.TypeFor[def.Colour]() && !isColour(text):
		return d.expected(`a colour such as "#FF8800"`, value)
	}
	v.SetString(text)
	return true
}

func isColour(text string) bool {
	return len(text) == len("#RRGGBB") && text[0] == '#' && strings.Trim(text[1:], "0123456789abcdefABCDEF") == ""
}

// lowerWords turns "CardType" into "card type".
func lowerWords(typeName string) string {
	var words strings.Builder
	for i, r := range typeName {
		if i > 0 && unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	return words.String()
}

func (d *Decoder) fraction(v reflect.Value, value any) bool {
	if whole, ok := value.(int64); ok {
		value = float64(whole)
	}
	n, ok := value.(float64)
	if !ok || math.IsNaN(n) || math.IsInf(n, 0) {
		return d.expected("a number, such as 8 or 0.35", value)
	}
	v.SetFloat(n)
	return true
}
