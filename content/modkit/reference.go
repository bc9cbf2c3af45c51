package modkit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"lodefall/content"
	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
	"lodefall/content/internal/verify"
	"lodefall/game/def"
	"lodefall/game/enum"
	"lodefall/game/language"
)

const preface = `# Content reference

Every key and word of the TOML format; [modding.md](modding.md) shows how to use them. This page is generated from
` + "`game/def` and `game/internal/effect`: `go run . mod reference > docs/reference.md`" + `.

Keys in **bold** must be given in a new entry or table. One that is left out is zero, false, empty or the first of
its words. Every entry may have these too:
`

// page is Markdown being written.
type page struct {
	strings.Builder
	// inner holds the tables that were met inside others, in order.
	inner []*format.Shape
}

// Reference returns docs/reference.md, with the tunables of c.
func Reference(c *def.Content) string {
	p := &page{}
	p.WriteString(preface)
	common := commonFields()
	p.fields(common)
	p.WriteString("\n**Contents:** [Entries](#entries) · [Inner tables](#inner-tables) · [Effects](#effects) · [Whom](#whom) · " +
		"[Counts](#counts) · [Tests](#tests) · [Triggers](#triggers) · [Stats](#stats) · [Tuning](#tuning) · [Limits](#limits)\n")
	p.heading("##", "Entries", "")
	for _, f := range format.Root().Fields {
		switch s := f.Shape; {
		case s.Form == format.Keyed:
			p.heading("###", f.Key, fmt.Sprintf("`[%s.%s]` %s", f.Key, idOrWords(s), f.Doc))
			p.fields(ownFields(s.Elem, common))
		case f.Key != "tuning":
			p.heading("###", f.Key, fmt.Sprintf("`[%s]` %s", f.Key, f.Doc))
			p.fields(s.Fields)
		}
	}
	p.heading("##", "Inner tables", "")
	for i := 0; i < len(p.inner); i++ { //nolint:intrange // The list grows as it is written.
		p.heading("###", nameOfTable(p.inner[i]), "")
		p.fields(p.inner[i].Fields)
	}
	p.effects()
	p.words()
	p.tuning(c)
	p.limits()
	return p.String()
}

// commonFields returns those of [def.Entry], as any kind has them.
func commonFields() []*format.Field {
	return slices.DeleteFunc(slices.Clone(format.Root().Field("pool").Shape.Elem.Fields), func(f *format.Field) bool {
		return !slices.ContainsFunc(format.Root().Field("card").Shape.Elem.Fields, func(c *format.Field) bool { return c.Key == f.Key })
	})
}

func ownFields(s *format.Shape, common []*format.Field) []*format.Field {
	return slices.DeleteFunc(slices.Clone(s.Fields), func(f *format.Field) bool {
		return slices.ContainsFunc(common, func(c *format.Field) bool { return c.Key == f.Key && c.Doc == f.Doc })
	})
}

func idOrWords(s *format.Shape) string {
	if s.Words != nil {
		return strings.Join(s.Words, "|")
	}
	return "ID"
}

func nameOfTable(s *format.Shape) string { return strings.ToLower(s.Type.Name()) }

func (p *page) heading(level, title, text string) {
	fmt.Fprintf(p, "\n%s %s\n", level, title)
	if text != "" {
		fmt.Fprintf(p, "\n%s\n", text)
	}
}

func (p *page) columns(titles ...string) {
	p.WriteString("\n")
	p.row(titles...)
	p.WriteString(strings.Repeat("|---", len(titles)) + "|\n")
}

func (p *page) row(cells ...string) {
	escape := strings.NewReplacer("|", `\|`)
	for _, cell := range cells {
		p.WriteString("| " + escape.Replace(cell) + " ")
	}
	p.WriteString("|\n")
}

func code(words ...string) string {
	if len(words) == 0 {
		return ""
	}
	return "`" + strings.Join(words, "`, `") + "`"
}

func link(text, anchor string) string { return fmt.Sprintf("[%s](#%s)", text, anchor) }

func (p *page) fields(fields []*format.Field) {
	p.columns("Key", "Value", "Meaning")
	for _, f := range fields {
		key := code(f.Key)
		if f.Required {
			key = "**" + key + "**"
		}
		p.row(key, p.value(f.Shape, f), f.Doc)
	}
}

// sections names the closed sets that have a table of their own.
var sections = map[reflect.Type]string{
	reflect.TypeFor[def.Verb](): "effects", reflect.TypeFor[def.Who](): "whom", reflect.TypeFor[def.Count](): "counts",
	reflect.TypeFor[def.Test](): "tests", reflect.TypeFor[def.Trigger](): "triggers", reflect.TypeFor[def.Stats](): "stats",
}

// value says how a value is written.
func (p *page) value(s *format.Shape, f *format.Field) string {
	if section, ok := sections[s.Type]; ok {
		return "see " + link(section, section)
	}
	switch s.Form {
	case format.Number:
		if f.Bounded {
			return fmt.Sprintf("%d to %d", f.Min, f.Max)
		}
		return "number"
	case format.Flag:
		return "true or false"
	case format.Word:
		return code(s.Words...)
	case format.Reference:
		return link(s.Elem.Kind, s.Elem.Kind) + " id"
	case format.Keyed:
		return "table of numbers by id"
	case format.Optional:
		return p.value(s.Elem, f)
	case format.List:
		return "list" + length(f) + " of " + p.value(s.Elem, format.Item)
	case format.Record:
		if s.Kind == "" && !slices.Contains(p.inner, s) {
			p.inner = append(p.inner, s)
		}
		return link(nameOfTable(s), nameOfTable(s))
	default:
		return "text"
	}
}

func length(f *format.Field) string {
	switch {
	case f.Bounded && f.Min == f.Max:
		return fmt.Sprintf(" (%d)", f.Max)
	case f.Bounded:
		return fmt.Sprintf(" (%d to %d)", f.Min, f.Max)
	default:
		return ""
	}
}

func where(s def.Scope) string {
	return map[def.Scope]string{def.InBattle: "battle", def.InRun: "run", def.InBattle | def.InRun: "both"}[s]
}

func (p *page) effects() {
	p.heading("##", "Effects", "The words for `do`. Any effect may have an `if`; `plus`, `per` and `every` go with `amount`, and `within` and\n"+
		"`around` with `to`. Cards, hooks, moves and terrain act in a *battle*; events, and boons as they are taken, on the *run*.")
	p.columns("`do`", "Where", "Needs", "May have", "Default `to`", "Meaning")
	for _, v := range enum.All[def.Verb]() {
		spec, to := language.Verb(v), ""
		if spec.To != def.ToDefault {
			to = code(spec.To.String())
		}
		p.row(code(v.String()), where(spec.Scope), code(spec.Needs...), code(spec.Takes...), to, spec.About)
	}
}

func (p *page) words() {
	p.heading("##", "Whom", "The words for `to` and `around`.")
	p.columns("Word", "Meaning")
	for _, w := range enum.All[def.Who]() {
		p.row(code(w.String()), w.About())
	}
	p.heading("##", "Counts", "The words for an effect's `per` and a condition's `count`.")
	p.columns("Word", "Where", "Meaning")
	for _, c := range enum.All[def.Count]() {
		p.row(code(c.String()), where(language.Count(c).Scope), language.Count(c).About)
	}
	p.heading("##", "Tests", "The words for a condition's `is`.")
	p.columns("`is`", "Where", "Needs", "Meaning")
	for _, t := range enum.All[def.Test]() {
		p.row(code(t.String()), where(language.Test(t).Scope), code(language.Test(t).Needs...), language.Test(t).About)
	}
	p.heading("##", "Triggers", "The words for a hook's `on`. Those that come by waiting may give the diver neither health nor Coin.")
	p.columns("`on`", "Heard by", "Comes by waiting", "Meaning")
	audiences := [...]string{def.HeardByActor: "that unit", def.HeardByDiver: "that unit and the diver", def.HeardByAll: "all who are awake"}
	for _, t := range enum.All[def.Trigger]() {
		p.row(code(t.String()), audiences[t.Spec().Heard], map[bool]string{true: "yes"}[t.Spec().Timed], t.Spec().About)
	}
	p.heading("##", "Stats", "The keys of `stats` and `growth`. Each holds a number that is added.")
	p.columns("Key", "Counts on", "As a status, on", "Meaning")
	for _, s := range enum.All[def.Stat]() {
		p.row(code(s.String()), s.ReadOf(def.AtDiveStart).String(), s.ReadOf(def.AtAnyTime).String(), s.About())
	}
}

// tuning leaves the values out, so that balancing the game does not date the page.
func (p *page) tuning(c *def.Content) {
	p.heading("##", "Tuning", "The keys under `[tuning]`. Their values are in `tuning.toml`, which `lodefall mod export` writes out.")
	p.columns("Key", "Value", "Meaning")
	for _, t := range content.Tunables(c) {
		value := fmt.Sprintf("%d to %d", t.Min, t.Max)
		if t.Switch {
			value = "true or false"
		}
		p.row(code(t.Key), value, t.About)
	}
}

func (p *page) limits() {
	p.heading("##", "Limits", "The first eleven are checked before a file is decoded.")
	p.columns("What", "Most")
	for _, limit := range []struct {
		what string
		most int
	}{
		{"MiB in a mod's zip", source.MaxZipSize >> 20},
		{"MiB in a zip's list of files", source.MaxZipIndex >> 20},
		{"Bytes in the name of a file in a zip", source.MaxPathLength},
		{"MiB in a file", source.MaxFileSize >> 20},
		{"MiB of TOML in a mod", source.MaxFolderSize >> 20},
		{"Files and folders in a mod", source.MaxNames},
		{"Keys, values, lists and tables in a mod; one under a long or deep key counts as several", source.MaxWords},
		{"KiB in one value, as it is written", source.MaxWordLength >> 10},
		{"Lists and inline tables inside one another", source.MaxNesting},
		{"Parts of a key, with those of the tables that it is in", source.MaxKeyDepth},
		{"Characters in those parts", source.MaxKeyLength},
		{"New entries in a mod", format.MaxEntries},
		{"Characters in an id (a-z, 0-9 and _)", format.MaxID},
		{"Columns in a name", verify.MaxName},
		{"Bytes in a text", format.MaxText},
		{"Items in a list", format.MaxItems},
		{"A stat, on either side of zero", format.MaxStat},
		{"Any other number without bounds above", format.MaxNumber},
	} {
		p.row(limit.what, fmt.Sprint(limit.most))
	}
}
