package art

import (
	"strings"
	"testing"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

func drawn(options theme.Options, w, h int, draw func(canvas.Canvas)) string {
	var b canvas.Buffer
	draw(b.Begin(theme.New(options), w, h))
	return b.Plain()
}

var looks = []theme.Options{{}, {Light: true}, {ASCII: true}, {Profile: theme.Color256}, {Profile: theme.NoColor}}

func TestPicturesFitAndUseKnownPigments(t *testing.T) {
	if len(pictures()) != int(Turret)+1 {
		t.Fatalf("the sheet has %d pictures", len(pictures()))
	}
	for p := Victory; p <= Turret; p++ {
		pixels, drawing, room := pictures()[p].pixels, pictures()[p].drawing, PictureWidth
		if p >= Sword {
			room = EmblemWidth
		}
		if w, h := pixels.size(); max(w, widest(drawing)) > room || max(h, len(drawing)) > p.height() {
			t.Errorf("picture %d is too large", p)
		}
		for _, letter := range []byte(strings.Join(pixels, "")) {
			if letter != '.' && palette[letter] == 0 {
				t.Errorf("picture %d uses the unknown pigment %q", p, letter)
			}
		}
		for _, look := range looks {
			if got := drawn(look, 40, 10, func(c canvas.Canvas) { Draw(c, p) }); len(strings.Fields(got)) < 5 {
				t.Errorf("%+v: picture %d is nearly empty:\n%s", look, p, got)
			}
		}
	}
	if w, h := logo.size(); w != LogoWidth || h != LogoHeight {
		t.Errorf("the logo is %dx%d", w, h)
	}
}

func TestShaftLeavesItsGapAndScrolls(t *testing.T) {
	for _, look := range looks {
		shaft := func(scroll float64) string {
			return drawn(look, 80, 24, func(c canvas.Canvas) { Shaft(c, c.Theme().Biome(theme.Palette{}, 0), scroll, 40) })
		}
		if shaft(0) == shaft(5) {
			t.Errorf("%+v: the shaft does not scroll", look)
		}
		for line := range strings.SplitSeq(shaft(-30), "\n") {
			if gap := string([]rune(line)[20:60]); strings.TrimSpace(gap) != "" {
				t.Fatalf("%+v: rock in the gap: %q", look, gap)
			}
		}
	}
}

func TestHeadlineIsLetteredOnlyWhenItCanBe(t *testing.T) {
	headline := func(text string) string {
		return drawn(theme.Options{Profile: theme.NoColor}, 15, 3, func(c canvas.Canvas) { Headline(c, 0, text, c.Theme().Lode) })
	}
	if got, want := headline("L t"), "██       ▀▀██▀▀\n██         ██\n▀▀▀▀▀      ▀▀"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	for _, text := range []string{"Too long", "3!", "é"} {
		if !strings.Contains(headline(text), text) {
			t.Errorf("%q is not set as it is", text)
		}
	}
}

func TestEveryGlyphIsARectangle(t *testing.T) {
	for r, glyph := range font {
		if rows := strings.Fields(glyph); len(rows) != 5 || len(glyph) != 5*widest(rows)+4 {
			t.Errorf("%q is ragged", r)
		}
	}
}

func TestDoublingSmoothsStairs(t *testing.T) {
	var b canvas.Buffer
	stairs, c := bitmap{"#..", "##.", "###"}, b.Begin(theme.New(theme.Options{}), 6, 3)
	if got, want := strings.Join(stairs.doubledToFit(c)[1:5], " "), "###... ###... #####. ######"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := stairs.doubledToFit(c.Centered(5, 3)); len(got) != len(stairs) {
		t.Errorf("it was doubled into too little room: %v", got)
	}
}

func TestEveryTowerFillsItsRoom(t *testing.T) {
	rows := 0
	for _, slot := range shapes {
		rows += len(slot[0])
		for _, shape := range slot {
			if len(shape) != len(slot[0]) || widest(shape) > TowerWidth {
				t.Errorf("%v does not fit", shape)
			}
		}
	}
	if rows != 2*TowerHeight {
		t.Errorf("a tower is %d pixels high", rows)
	}
}

func BenchmarkTitle(b *testing.B) {
	th := theme.New(theme.Options{})
	biome := th.Biome(theme.Palette{}, 0)
	var buf canvas.Buffer
	for b.Loop() {
		c := buf.Begin(th, 80, 24)
		Shaft(c, biome, 0, 30)
		Logo(c)
		_ = buf.String()
	}
}

func TestEveryIconFillsItsRoom(t *testing.T) {
	if len(icons()) != int(iconBase)+1 {
		t.Fatalf("the sheet has %d icons", len(icons()))
	}
	for i, icon := range icons() {
		if w, h := icon.pixels.size(); w != IconWidth || h != IconHeight || widest(icon.drawing) > w || len(icon.drawing) > h {
			t.Errorf("icon %d does not fit", i)
		}
	}
}
