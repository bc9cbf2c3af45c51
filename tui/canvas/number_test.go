package canvas_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

func TestNoWayOfCuttingTextCutsANumber(t *testing.T) {
	th := theme.New(theme.Options{})
	pieces := []string{"Gain ", "100", ", bank 2", ",", "340 at ×1.", "24", " (世界75)."}
	var spans []theme.Span
	for _, piece := range pieces {
		spans = append(spans, th.Text.Span(piece))
	}
	text, number := strings.Join(pieces, ""), regexp.MustCompile(`\d+([.,]\d+)*`)
	whole := number.FindAllString(text, -1)
	for name, draw := range map[string]func(canvas.Canvas){
		"Text":      func(c canvas.Canvas) { c.Text(0, 0, text, th.Text) },
		"Spans":     func(c canvas.Canvas) { c.Spans(1, 0, spans...) },
		"Line":      func(c canvas.Canvas) { c.Line(0, canvas.Right, spans...) },
		"Caption":   func(c canvas.Canvas) { c.Caption(0, canvas.Left, spans...) },
		"Paragraph": func(c canvas.Canvas) { c.Paragraph(0, canvas.Left, spans...) },
		"Truncate":  func(c canvas.Canvas) { c.Text(0, 0, canvas.Truncate(text, c.W()), th.Text) },
		"covered":   func(c canvas.Canvas) { c.Sub(canvas.At(0, 0, 60, 1)).Line(0, canvas.Left, spans...) },
	} {
		for width := len("2,340"); width <= canvas.Width(text)+4; width++ {
			var buf canvas.Buffer
			draw(buf.Begin(th, width, 3))
			got := number.FindAllString(buf.Plain(), -1)
			if !slices.Equal(got, whole[:min(len(got), len(whole))]) || width == canvas.Width(text)+4 && len(got) != len(whole) {
				t.Errorf("%s in %d columns draws %q", name, width, buf.Plain())
			}
		}
	}
}
