package devtools

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/content"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// tuner changes the figures of the rules in the open game.
type tuner struct {
	ctx    *screen.Context
	search *searchList[content.Tunable]
	// defaults holds the figures that have been changed, as the files have them.
	defaults map[string]int
	// entry is the value being typed, if one is.
	entry *screen.Field
}

func newTuner(ctx *screen.Context) *tuner {
	return &tuner{ctx: ctx, search: newSearchList[content.Tunable](nil)}
}

func (t *tuner) list() {
	c, err := t.ctx.Host.Content()
	if t.ctx.Failed(err) {
		return
	}
	th := t.ctx.Theme
	t.defaults = t.ctx.Host.Untuned()
	var options []option[content.Tunable]
	for _, tunable := range slices.Concat(content.Tunables(c), content.BoonTunables(c)) {
		item := widget.Item{Label: tunable.Key, Detail: th.Bright.Span(formatValue(tunable, tunable.Value))}
		if t.changed(tunable) {
			item.Detail = th.Warning.Span("* " + item.Detail.Text)
		}
		options = append(options, option[content.Tunable]{item, tunable, tunable.About})
	}
	t.search.fill(options)
}

func (t *tuner) changed(tunable content.Tunable) bool {
	defaults, tuned := t.defaults[tunable.Key]
	return tuned && defaults != tunable.Value
}

func formatValue(tunable content.Tunable, value int) string {
	if tunable.Switch {
		return [...]string{"off", "on"}[value]
	}
	return strconv.Itoa(value)
}

func (t *tuner) set(tunable content.Tunable, value int) {
	if t.ctx.Failed(t.ctx.Host.Tune(tunable.Key, value)) {
		return
	}
	t.entry = nil
	t.ctx.Rebuild()
	t.list()
}

func (t *tuner) update(msg tea.Msg) bool {
	if msg == nil {
		t.entry = nil
		t.list()
	}
	tunable, ok := t.search.current()
	if ok && t.entry != nil {
		t.enter(tunable, msg)
		return screen.Pressed(msg) != keys.Next && screen.Pressed(msg) != keys.Previous
	}
	var tag canvas.Tag
	switch msg := msg.(type) {
	case screen.ClickMsg:
		tag = msg.Tag
	case screen.DragMsg:
		tag = msg.To
	case screen.HoverMsg: // on its way to the slider, the pointer crosses other rows
		return true
	}
	switch action := fieldAction(msg); {
	case action == keys.Next || action == keys.Previous || action == keys.Back:
		return false
	case ok && action == keys.Left:
		t.set(tunable, tunable.Value-1)
	case ok && action == keys.Right:
		t.set(tunable, tunable.Value+1)
	case ok && tag.Kind == kindSlider:
		t.set(tunable, tag.N)
	case !t.search.update(msg) || action != keys.Confirm:
	case tunable.Switch:
		t.set(tunable, 1-tunable.Value)
	default:
		t.entry = new(screen.NewField("", len("-999999")))
	}
	return true
}

// enter takes the keys of a value. With none typed, Confirm goes back to the files' figure.
func (t *tuner) enter(tunable content.Tunable, msg tea.Msg) {
	text := strings.TrimSpace(t.entry.Text())
	value, err := strconv.Atoi(text)
	_, clicked := msg.(screen.ClickMsg)
	switch action := screen.Pressed(msg); {
	case clicked || action == keys.Back:
		t.entry = nil
	case action != keys.Confirm:
		t.entry.Update(msg)
	case text == "" && t.changed(tunable):
		t.set(tunable, t.defaults[tunable.Key])
	case text == "":
		t.entry = nil
	case err != nil:
		t.ctx.Warn(fmt.Sprintf("%q is not a whole number.", text))
	default:
		t.set(tunable, value)
	}
}

func (t *tuner) keys() screen.Keys {
	k := screen.Keys{
		Context: fieldContext(&t.search.field),
		Line:    []keys.Entry{keys.UpDown("choose"), keys.LeftRight("change"), keys.Confirm.As("type a value")},
		About: "Every figure of the rules. A change holds at once, until the game is left; one that is read as a battle or " +
			"a turn starts shows at the next. Type to narrow the list. Confirming no value puts a figure back.",
	}
	if tunable, _ := t.search.current(); t.entry != nil {
		k.Context, k.Line = keys.InTyping, []keys.Entry{keys.Confirm.As("set")}
	} else if tunable.Switch {
		k.Line[2] = keys.Confirm.As("switch")
	}
	return k
}

func (t *tuner) draw(c canvas.Canvas) {
	const listWidth, detailWidth = 36, 60
	th := c.Theme()
	list, detail := c.SplitX(listWidth)
	rule, detail := detail.SplitX(3)
	rule.Inset(1, 0).Fill('│', th.Frame)
	t.search.draw(list)
	if tunable, ok := t.search.current(); ok {
		t.drawTunable(detail.Sub(canvas.At(0, 1, min(detail.W(), detailWidth), detail.H()-1)), tunable)
	}
}

func (t *tuner) drawTunable(c canvas.Canvas, tunable content.Tunable) {
	th := c.Theme()
	c.Line(0, canvas.Left, th.Accent.Bold().Span(tunable.Key))
	c.Sub(canvas.At(0, 2, c.W(), 4)).Paragraph(0, canvas.Left, render.Prose(th, tunable.About)...)

	_, c = c.SplitY(7)
	low, high := formatValue(tunable, tunable.Min), formatValue(tunable, tunable.Max)
	x := c.Spans(0, 0, th.Dim.Span("Value "))
	if t.entry != nil {
		t.entry.Draw(c.Sub(canvas.At(x, 0, 8, 1)), true)
	} else {
		c.Text(x, 0, formatValue(tunable, tunable.Value), th.Bright.Bold())
	}
	c.Line(0, canvas.Right, th.Dim.Span("safe from "), th.Text.Span(low), th.Dim.Span(" to "), th.Text.Span(high))
	less, more := widget.Button{Label: "-", Tag: keys.Left.Tag()}, widget.Button{Label: "+", Tag: keys.Right.Tag()}
	x = less.Draw(c, 0, 2) + 1
	more.Draw(c, c.W()-more.Width(), 2)
	drawSlider(c.Sub(canvas.At(x, 2, c.W()-2*x, 1)), tunable)
	if !t.changed(tunable) {
		return
	}
	defaults := t.defaults[tunable.Key]
	widget.Button{Label: "Back to " + formatValue(tunable, defaults), Tag: canvas.Tag{Kind: kindSlider, N: defaults}}.Draw(c, 0, 4)
	group, name, _ := strings.Cut(tunable.Key, ".")
	value := strconv.Itoa(tunable.Value)
	if tunable.Switch {
		value = strconv.FormatBool(tunable.Value == 1)
	}
	_, c = c.SplitY(6)
	render.Sheet{
		{th.Dim.Span("To keep it, write in a mod:")}, {th.Text.Span("[tuning." + group + "]")}, {th.Text.Span(name + " = " + value)},
	}.Draw(c)
}

// drawSlider draws a figure's place in its safe range. Each cell is a zone for its value.
func drawSlider(c canvas.Canvas, tunable content.Tunable) {
	th, cells, span := c.Theme(), max(c.W()-1, 1), max(tunable.Max-tunable.Min, 1)
	knob := (tunable.Value - tunable.Min) * cells / span
	c.Fill('─', th.Frame)
	c.Sub(canvas.At(0, 0, knob, 1)).Fill('━', th.Accent)
	c.Set(knob, 0, '●', th.Bright)
	for x := range c.W() {
		c.Sub(canvas.At(x, 0, 1, 1)).Zone(canvas.Tag{Kind: kindSlider, N: min(tunable.Min+(x*span+cells/2)/cells, tunable.Max)}, "")
	}
}
