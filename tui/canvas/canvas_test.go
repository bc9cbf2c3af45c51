package canvas

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"lodefall/tui/theme"
)

var plain theme.Style

func TestDrawing(t *testing.T) {
	for name, test := range map[string]struct {
		draw  func(Canvas)
		ascii bool
		want  string
	}{
		"box":            {draw: func(c Canvas) { c.Box(Rounded, plain, plain.Span("Title")).Text(0, 0, "overflowing", plain) }, want: "╭ Tit… ╮\n│overfl│\n╰──────╯"},
		"ascii box":      {draw: func(c Canvas) { c.Box(Heavy, plain).Text(0, 0, "Zoë世▲", plain) }, ascii: true, want: "#======#\n#Zoe??A#\n#======#"},
		"escape":         {draw: func(c Canvas) { c.Text(0, 0, "a\x1b[2J\r\u009b\u202e\xffb", plain) }, want: "a[2Jb"},
		"wide at edge":   {draw: func(c Canvas) { c.Text(3, 0, "世界世", plain) }, want: "   世界"},
		"wide overdrawn": {draw: func(c Canvas) { c.Text(0, 0, "世界", plain); c.Text(1, 0, "ab", plain) }, want: " ab"},
		"combining":      {draw: func(c Canvas) { c.Line(0, Right, plain.Span("e\u0301x")) }, want: "      e\u0301x"},
		"paragraph":      {draw: func(c Canvas) { c.Paragraph(1, Center, plain.Span("one two three four")) }, want: "\none two\n three…"},
		"shift":          {draw: func(c Canvas) { c.Text(0, 0, "abcdef世", plain); c.Shift(1, 1) }, want: "\n abcdef"},
	} {
		var b Buffer
		test.draw(b.Begin(theme.New(theme.Options{ASCII: test.ascii}), 8, 3))
		if got := strings.TrimRight(b.Plain(), "\n"); got != test.want {
			t.Errorf("%s:\n%s\nwant\n%s", name, got, test.want)
		}
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":              nil,
		"ab cd ef":      {"ab cd", "ef"},
		"abcdefg h":     {"abcde", "fg h"},
		"a\n\nb":        {"a", "", "b"},
		"abcde  \nnext": {"abcde", "next"},
		"世界世界":          {"世界", "世界"},
	} {
		if got := Wrap(text, 5); !slices.Equal(got, want) {
			t.Errorf("Wrap(%q) = %q, want %q", text, got, want)
		}
	}
	if got := Truncate("one two", 5); got != "one…" {
		t.Errorf("Truncate = %q", got)
	}
}

func TestOutputSaysOnlyWhatChanges(t *testing.T) {
	style := theme.Style{Fg: theme.RGB(0xfe0000).WithBasic(ansi.BrightRed), Attr: theme.Bold}
	for profile, want := range map[theme.Profile]string{
		theme.TrueColor: "\x1b[1;38;2;254;0;0;48;2;13;15;23ma b\x1b[0m",
		theme.Color256:  "\x1b[1;38;5;196;48;5;233ma b\x1b[0m",
		theme.Color16:   "\x1b[1;91ma b\x1b[0m",
		theme.NoColor:   "\x1b[1ma b\x1b[0m",
	} {
		var b Buffer
		c := b.Begin(theme.New(theme.Options{Profile: profile}), 3, 1)
		c.Set(0, 0, 'a', style)
		c.Set(2, 0, 'b', style)
		if got := b.String(); got != want {
			t.Errorf("%v: %q, want %q", profile, got, want)
		}
	}
}

func TestAColourOfTheCubeIsSentByItsIndex(t *testing.T) {
	var b Buffer
	b.Begin(theme.New(theme.Options{}), 1, 1).Set(0, 0, 'a', theme.Style{Fg: theme.RGB(0x5fd7d7), Bg: theme.RGB(0x5fd7d8)})
	if got, want := b.String(), "\x1b[38;5;80;48;2;95;215;216ma\x1b[0m"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPasteKeepsStylesAndDropsTheRest(t *testing.T) {
	for _, profile := range []theme.Profile{theme.TrueColor, theme.Color16} {
		th := theme.New(theme.Options{Profile: profile})
		var pasted, drawn Buffer
		pasted.Begin(th, 6, 1).Paste(1, 0, "\x1b]0;title\a\x1b[2J"+th.Gloss(th.Danger).Render("hit"))
		drawn.Begin(th, 6, 1).Text(1, 0, "hit", th.Danger)
		if pasted.String() != drawn.String() {
			t.Errorf("%v: pasted %q, drawn %q", profile, pasted.String(), drawn.String())
		}
	}
}

func TestFilters(t *testing.T) {
	th := theme.New(theme.Options{})
	for name, test := range map[string]struct {
		filter func(Canvas)
		want   theme.Style
	}{
		"tint":  {func(c Canvas) { c.Tint(th.Threat) }, th.Gold.On(th.Threat)},
		"fade":  {func(c Canvas) { c.Fade(1) }, theme.Style{Fg: th.Background, Bg: th.Background}},
		"flash": {func(c Canvas) { c.Flash(th.Gold, 1) }, theme.Style{Fg: th.Gold.Fg, Bg: th.Gold.Fg}},
		"drain": {func(c Canvas) { c.Drain(1) }, theme.Style{Fg: th.Gold.Fg.Grey(), Bg: th.Background}},
	} {
		c := new(Buffer).Begin(th, 1, 1)
		c.Set(0, 0, '$', th.Gold)
		test.filter(c)
		if _, got := c.Cell(0, 0); got != test.want {
			t.Errorf("%s: %x, want %x", name, got, test.want)
		}
	}
}

func TestZonesAreClippedAndStacked(t *testing.T) {
	var b Buffer
	c := b.Begin(theme.New(theme.Options{}), 10, 4).Sub(At(2, 1, 4, 2))
	c.Zone(Tag{Kind: KindItem}, "under")
	c.Sub(At(3, 0, 9, 9)).Zone(Tag{Kind: KindCard}, "over")
	for x, want := range map[int]string{1: "", 2: "under", 5: "over", 6: ""} {
		if got := b.ZoneAt(x, 1).Hint; got != want {
			t.Errorf("zone at column %d is %q, want %q", x, got, want)
		}
	}
}

func TestAnyDrawingKeepsEveryLineItsWidth(t *testing.T) {
	themes := []*theme.Theme{theme.New(theme.Options{}), theme.New(theme.Options{ASCII: true, Profile: theme.NoColor})}
	text := rapid.StringOf(rapid.RuneFrom([]rune("ab \n\t\x1b[m世界\u0301\u200d\u009b╭é")))
	rapid.Check(t, func(t *rapid.T) {
		n := func() int { return rapid.IntRange(-4, 16).Draw(t, "n") }
		var b Buffer
		th := rapid.SampledFrom(themes).Draw(t, "theme")
		all := b.Begin(th, n(), max(n(), 1))
		for range 8 {
			c, s := all.Sub(At(n(), n(), n(), n())), text.Draw(t, "text")
			all.Text(n(), n(), s, th.Gold)
			c.Box(Broken, plain, plain.Span(s)).Paragraph(n(), Center, plain.Span(s), th.Key.Span(s))
			c.Paste(n(), n(), s)
			c.Shift(n(), n())
			c.Fade(0.5)
		}
		for line := range strings.SplitSeq(ansi.Strip(b.String()), "\n") {
			foreign := func(r rune) bool { return unicode.IsControl(r) || th.ASCII && r > unicode.MaxASCII }
			if ansi.StringWidth(line) != all.W() || strings.ContainsFunc(line, foreign) {
				t.Fatalf("line %q in a frame %d wide", line, all.W())
			}
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	th := theme.New(theme.Options{})
	var buf Buffer
	for b.Loop() {
		c := buf.Begin(th, 80, 24).Box(Rounded, th.Frame, th.Bright.Span("Plain"))
		for y := range c.H() {
			c.Spans(0, y, th.Enemy.Span("▲ Shard 4  "), th.Text.Span("Lance hits Shard from behind: "), th.Gold.Span("9 · ×2"))
		}
		_ = buf.String()
	}
}
