package widget

import (
	"fmt"
	"strings"
	"testing"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/theme"
)

func drawn(w, h int, draw func(canvas.Canvas)) *canvas.Buffer {
	b := new(canvas.Buffer)
	draw(b.Begin(theme.New(theme.Options{}), w, h))
	return b
}

func TestMeterIsEmptyOrFullOnlyAtItsEnds(t *testing.T) {
	for meter, want := range map[Meter]string{
		{Value: 0, Max: 99}:           "─────",
		{Value: 1, Max: 99}:           "━────",
		{Value: 98, Max: 99}:          "━━━━─",
		{Value: 99, Max: 99}:          "━━━━━",
		{Value: 98, Max: 99, Loss: 1}: "━━━╍─",
		{Value: 5}:                    "─────",
	} {
		if got := drawn(5, 1, meter.Draw).Plain(); got != want {
			t.Errorf("%+v = %s, want %s", meter, got, want)
		}
	}
}

func TestMenuScrollsToItsCursorAndTakesClicks(t *testing.T) {
	var m Menu
	for i := range 8 {
		m.Items = append(m.Items, Item{Label: fmt.Sprint("item ", i)})
	}
	if m.Update(keys.Up) || m.Cursor != 7 {
		t.Fatalf("Up from the first item went to %d", m.Cursor)
	}
	b := drawn(20, 3, m.Draw)
	if !strings.Contains(b.Plain(), "▸ item 7") {
		t.Errorf("the cursor is out of sight:\n%s", b.Plain())
	}
	if !m.Point(b.ZoneAt(5, 0).Tag) || m.Cursor != 6 {
		t.Errorf("a click on the top row went to %d", m.Cursor)
	}
}

func TestDialogCoversTheZonesBehindIt(t *testing.T) {
	d := Dialog{Title: "Sure?", Body: []theme.Span{{Text: "No way back."}}, Buttons: []string{"Yes", "No"}}
	b := drawn(80, 24, func(c canvas.Canvas) {
		c.Zone(keys.Back.Tag(), "")
		d.Draw(c)
	})
	if got := b.ZoneAt(0, 0).Tag; got.Kind != canvas.KindNone {
		t.Errorf("a click outside gives %+v", got)
	}
	if !d.Point(b.ZoneAt(44, 12).Tag) || d.Cursor != 1 {
		t.Errorf("a click on No missed:\n%s", b.Plain())
	}
	if d.Update(keys.Right) || d.Cursor != 0 || d.Update(keys.Back) || !d.Update(keys.Confirm) {
		t.Error("only Confirm presses, and the focus wraps round")
	}
}

func TestFanShowsEveryCardAndAllOfTheSelected(t *testing.T) {
	for n := 1; n <= 9; n++ {
		for selected := range n {
			cards := make([]Card, n)
			cards[selected] = Card{Selected: true, Text: "Deal 6 to it"}
			b := drawn(80, 7, func(c canvas.Canvas) { CardRow(c, 16, cards...) })
			widths := make([]int, n)
			for x := range 80 {
				if tag := b.ZoneAt(x, 3).Tag; tag.Kind == canvas.KindCard {
					widths[tag.N]++
				}
			}
			for i, width := range widths {
				if width < 8 || i == selected && width != 16 || !strings.Contains(b.Plain(), "Deal 6 to it") {
					t.Fatalf("card %d of %d is %d wide:\n%s", i, n, width, b.Plain())
				}
			}
		}
	}
}

func TestPartsStayInsideAnyCanvas(t *testing.T) {
	for size := range 100 {
		w, h := size%10, size/10
		b := drawn(12, 12, func(all canvas.Canvas) {
			c := all.Sub(canvas.At(0, 0, w, h))
			(&Menu{Items: make([]Item, 5), Cursor: 9}).Draw(c)
			(&Dialog{Title: "Title", Buttons: []string{"OK"}}).Draw(c)
			CardRow(c, 16, Card{Text: "Deal 6."}, Card{})
			Banner(c, "Closed", theme.Style{}, 0.5)
			Particles{Count: 9}.Burst(c, 1, 1, 9, 0.5)
		})
		for y, line := range strings.Split(b.Plain(), "\n") {
			if line != "" && (y >= h || canvas.Width(line) > w) {
				t.Fatalf("drawn outside %dx%d:\n%s", w, h, b.Plain())
			}
		}
	}
}

func TestParticlesDependOnlyOnSeedAndTime(t *testing.T) {
	shower := func(seed uint64, at float64) string {
		return drawn(40, 12, func(c canvas.Canvas) {
			c.Text(0, 5, strings.Repeat("x", 40), theme.Style{})
			Particles{Seed: seed, Count: 64}.Shower(c, at)
		}).Plain()
	}
	first := shower(1, 0.5)
	if first != shower(1, 0.5) || first == shower(2, 0.5) {
		t.Error("the picture must follow the seed")
	}
	if strings.Count(first, "x") != 40 || strings.Trim(shower(1, 1), "x\n") != "" {
		t.Error("particles must spare text, and be gone at the end")
	}
}

func TestMotionComesToRest(t *testing.T) {
	if Pulse(pulseBeat/2) != 1 || Pulse(PulseLength) != 0 || Shake(0.07) == 0 || Shake(1) != 0 {
		t.Error("a pulse and a shake must move, and then rest")
	}
	if got := [...]int{CountAt(10, 90, 0), CountAt(10, 90, 0.5), CountAt(10, 90, Progress(0, 0))}; got != [...]int{10, 80, 90} {
		t.Errorf("counting gives %v", got)
	}
}

func TestChipsShowTheOpenOneAndAWayToTheNext(t *testing.T) {
	const n, width = 12, 40
	var buffer canvas.Buffer
	th, labels := theme.New(theme.Options{}), make([]theme.Span, n)
	for i := range labels {
		labels[i].Text = fmt.Sprintf("chip %c", 'a'+i)
	}
	for open := range n {
		Chips(buffer.Begin(th, width, 1), canvas.KindCustom, open, labels...)
		reached := map[int]bool{-1: true, n: true}
		for x := range width {
			if tag := buffer.ZoneAt(x, 0).Tag; tag.Kind == canvas.KindCustom {
				reached[tag.N] = true
			}
		}
		if !strings.Contains(buffer.Plain(), labels[open].Text) || !reached[open-1] || !reached[open+1] {
			t.Errorf("with %d open: %q reaches %v", open, buffer.Plain(), reached)
		}
	}
}
