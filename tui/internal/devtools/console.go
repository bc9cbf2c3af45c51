package devtools

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// console runs a developer's lines, and offers what could come next in one.
type console struct {
	ctx   *screen.Context
	field screen.Field
	// offers are the ways to go on. The menu lists them, and is blurred until an arrow goes into it.
	offers []view.Term
	menu   widget.Menu
	// transcript holds the lines that were run, and their answers.
	transcript render.Sheet
	last       string
}

const consoleAbout = "A line goes through the same rules as play, and is saved like a move."

func newConsole(ctx *screen.Context) *console {
	const longest = 120
	c := &console{ctx: ctx, field: screen.NewField("type, or choose from the list", longest)}
	c.offer()
	return c
}

// split returns the finished words of the line, and the one that is being typed.
func (c *console) split() (words []string, begun string) {
	text := c.field.Text()
	cut := strings.LastIndexByte(text, ' ') + 1
	return strings.Fields(text[:cut]), text[cut:]
}

func (c *console) offer() {
	words, begun := c.split()
	c.offers, c.menu = nil, widget.Menu{Blurred: true}
	if c.field.Text() == "" && c.last != "" {
		c.offers = []view.Term{{Name: c.last, Text: "The last line, again."}}
	}
	for _, term := range c.candidates(words) {
		if strings.HasPrefix(term.Name, begun) {
			c.offers = append(c.offers, term)
		}
	}
	c.menu.Items = lists.Map(c.offers, func(term view.Term) widget.Item { return widget.Item{Label: term.Name, Hint: term.Text} })
}

// candidates returns what can follow some words: the commands, or the values of the next argument.
func (c *console) candidates(words []string) []view.Term {
	help := game.ConsoleHelp()
	if len(words) == 0 {
		return help
	}
	known, err := c.ctx.Host.Content()
	usage := strings.Fields(game.ConsoleUsage(words[0]).Name)
	if err != nil || len(words) >= len(usage) {
		return nil
	}
	switch strings.Trim(usage[len(words)], "[]") {
	case "N":
		return numbers(1, 5, 10, 50, 100, 1000)
	case "FLOOR":
		floors := make([]int, len(known.Campaign.Levels[0].Biome.Floors))
		for i := range floors {
			floors[i] = i + 1
		}
		return numbers(floors...)
	case "LEVEL":
		return ids(known.Levels)
	default:
		return map[string][]view.Term{
			"card": ids(known.Cards), "part": ids(known.Parts), "gear": ids(known.Gear), "buff": ids(known.Buffs),
			"relic": ids(known.Relics), "skill": ids(known.Skills), "unlock": ids(known.Achievements), "relock": ids(known.Achievements),
		}[words[0]]
	}
}

func numbers(all ...int) []view.Term {
	return lists.Map(all, func(n int) view.Term { return view.Term{Name: strconv.Itoa(n)} })
}

func ids[T any](table def.Table[T]) []view.Term {
	return lists.Map(slices.Sorted(maps.Keys(table)), func(id def.ID) view.Term { return view.Term{Name: string(id)} })
}

// complete puts the offer under the cursor on the line.
func (c *console) complete() {
	if len(c.offers) == 0 {
		return
	}
	words, _ := c.split()
	word := c.offers[c.menu.Cursor].Name
	if word != c.last {
		word, _, _ = strings.Cut(word, " ")
	}
	c.field.SetText(strings.Join(append(words, word), " ") + " ")
	c.offer()
}

func (c *console) run() {
	th, line := c.ctx.Theme, strings.TrimSpace(c.field.Text())
	if line == "" {
		return
	}
	reply, events, err := c.ctx.Host.Console(line)
	c.transcript = append(c.transcript, []theme.Span{th.Key.Span("> "), th.Bright.Span(line)})
	if err != nil {
		c.transcript = append(c.transcript, []theme.Span{th.Warning.Span(err.Error())})
	} else {
		for _, e := range events {
			reply = strings.TrimSpace(reply + " " + e.String())
		}
		if line == "help" {
			reply = "The commands are in the list. Each says what it does as the cursor comes to it."
		}
		c.transcript = append(c.transcript, render.Prose(th, reply))
		c.ctx.Refresh(events...)
	}
	c.last = line
	c.field.SetText("")
	c.offer()
}

func (c *console) update(msg tea.Msg) bool {
	click, clicked := msg.(screen.ClickMsg)
	switch action := fieldAction(msg); {
	case clicked && c.menu.Point(click.Tag), action == keys.Confirm && !c.menu.Blurred, action == keys.Next && c.field.Text() != "":
		c.complete()
	case action == keys.Confirm, click.Tag.Kind == canvas.KindButton:
		c.run()
	case click.Tag.Kind == kindClear:
		c.field.SetText("")
		c.offer()
	case action == keys.Next || action == keys.Previous || action == keys.Back:
		return false
	case (action == keys.Up || action == keys.Down) && c.menu.Blurred:
		c.menu.Blurred = len(c.offers) == 0
	case action == keys.Up || action == keys.Down || action == keys.PageUp || action == keys.PageDown:
		c.menu.Update(action)
	default:
		before := c.field.Text()
		if c.field.Update(msg); c.field.Text() != before {
			c.offer()
		}
	}
	return true
}

func (c *console) keys() screen.Keys {
	k := screen.Keys{
		Context: fieldContext(&c.field), Line: []keys.Entry{keys.Confirm.As("run"), keys.UpDown("list")}, Terms: game.ConsoleHelp(),
		About: consoleAbout,
	}
	if !c.menu.Blurred {
		k.Line[0] = keys.Confirm.As("take")
	}
	if c.field.Text() != "" {
		k.Line = append(k.Line, keys.Next.As("complete"))
	}
	return k
}

func (c *console) draw(in canvas.Canvas) {
	const listWidth = 29
	th := in.Theme()
	body, foot := in.SplitY(-3)
	transcript, list := body.SplitX(-listWidth)
	rule, list := list.SplitX(1)
	rule.Fill('│', th.Frame)
	c.menu.Draw(list)
	var lines [][]theme.Span
	for _, paragraph := range c.transcript {
		lines = append(lines, canvas.WrapSpans(transcript.W()-1, paragraph...)...)
	}
	if len(lines) == 0 {
		transcript.Inset(1, 1).Paragraph(0, canvas.Left, th.Dim.Span(consoleAbout+" Try: gold 500"))
	}
	for i, line := range lines {
		transcript.Spans(0, transcript.H()-len(lines)+i, line...)
	}

	foot.Row(0).Fill('─', th.Frame)
	run, clearButton := widget.Button{Label: "Run", Tag: canvas.Tag{Kind: canvas.KindButton}}, widget.Button{Label: "Clear", Tag: canvas.Tag{Kind: kindClear}}
	end := foot.W() - run.Width() - clearButton.Width() - 1
	clearButton.Draw(foot, run.Draw(foot, end, 1)+1, 1)
	foot.Text(0, 1, ">", th.Key)
	c.field.Draw(foot.Sub(canvas.At(2, 1, end-3, 1)), true)
	verb, _, _ := strings.Cut(strings.TrimSpace(c.field.Text()), " ")
	about := game.ConsoleUsage(verb)
	if !c.menu.Blurred && c.offers[c.menu.Cursor].Text != "" {
		about = c.offers[c.menu.Cursor]
	}
	foot.Line(2, canvas.Left, th.Text.Span("  "+about.Name+"  "), th.Dim.Span(about.Text))
}
