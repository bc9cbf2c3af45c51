// Package menu holds the pages that belong to the player rather than to one
// playthrough: slots, history, statistics, the Compendium and the settings.
package menu

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// slots lists the playthroughs, and after them a row for a new one.
type slots struct {
	screen.Cover
	ctx  *screen.Context
	all  []host.Slot
	list page.Browser
}

// NewSlots returns the slot picker.
func NewSlots(ctx *screen.Context) screen.Screen {
	s := &slots{ctx: ctx}
	s.read("")
	return s
}

// read lists the slots again, and puts the cursor on the named one if it is there.
func (s *slots) read(name string) {
	all, err := s.ctx.Host.Slots()
	s.ctx.Failed(err)
	s.all = all
	row := slices.IndexFunc(s.all, func(slot host.Slot) bool { return slot.Name == name })
	if row < 0 {
		row = s.list.Cursor
	}
	s.list.Select(row)
	s.list.SetCount(len(s.all) + 1)
}

// current returns the slot under the cursor, or nil on the row for a new one.
func (s *slots) current() *host.Slot {
	if s.list.Cursor == len(s.all) {
		return nil
	}
	return &s.all[s.list.Cursor]
}

func (s *slots) buttons() (buttons []page.Button) {
	slot, local := s.current(), !s.ctx.Host.Remote()
	if slot != nil {
		name, open := slot.Name, page.Button{Label: "Play", Dim: slot.Err != nil}
		if open.Do = func() { s.open(name) }; host.Restorable(slot.Err) {
			open.Label, open.Dim = "Restore", false
		}
		buttons = append(buttons, open,
			s.form(present.RenameSlot(s.ctx.Host, name), keys.Rename, ""),
			page.Button{Label: "Delete", Key: keys.Delete, Do: func() { s.remove(*slot) }})
		if lacks := slot.Lacks; len(lacks) > 0 {
			buttons = append(buttons, page.Button{Label: "Add mod", Hint: "It is played without " + strings.Join(lacks, ", ") + ".", Do: func() { OfferMods(s.ctx, name, lacks, "Not now") }})
		}
		if local {
			buttons = append(buttons, s.form(present.ExportSlot(s.ctx.Host, name), keys.Export, "Write this slot to one file."))
		}
	}
	buttons = append(buttons, page.Button{Label: "New", Key: keys.New, Do: s.create})
	if local {
		buttons = append(buttons, s.form(present.ImportSlot(s.ctx.Host), keys.Import, "Make a slot from an exported file."))
	}
	return buttons
}

func (s *slots) open(name string) {
	if Resume(s.ctx, name); !s.ctx.Host.Playing() {
		s.read(name) // what is wrong with it may be news
	}
}

func (s *slots) create() {
	th, h := s.ctx.Theme, s.ctx.Host
	const ironclad = 1
	page.Prompt{
		Title: "New Slot", Text: strings.TrimSpace("Name your diver. " + h.NewSlotMods()), Button: "Begin", Default: h.FreeName(), Limit: game.LongestName,
		Options: []page.Option{
			{Name: th.Good.Bold().Span("Standard"), Text: present.AboutStandard},
			ironclad: {Name: th.Health.Bold().Span("Ironclad"), Text: present.AboutIronclad},
		},
		Do: func(name string, option int) error {
			err := h.Create(name, option == ironclad)
			if err == nil {
				s.ctx.Restart()
			}
			return err
		},
	}.Ask(s.ctx)
}

func (s *slots) remove(slot host.Slot) {
	page.Confirm(s.ctx, present.DeleteSlot(slot), func() {
		if !s.ctx.Failed(s.ctx.Host.Delete(slot.Name)) {
			s.ctx.Say(s.ctx.Theme.Text.Span("Deleted " + slot.Name + "."))
		}
		s.read("")
	})
}

// form returns a button that asks a form's question.
func (s *slots) form(f present.Form, key keys.Action, hint string) page.Button {
	do := func(answer string, _ int) error {
		name, news, err := f.Do(answer)
		if err == nil {
			s.read(name)
			s.ctx.Say(render.Text(s.ctx.Theme, news)...)
		}
		return err
	}
	prompt := page.Prompt{Title: f.Title, Text: f.Text, Button: f.Title, Typed: f.Typed, Default: f.Default, Limit: f.Limit, Do: do}
	return page.Button{Label: f.Title, Key: key, Hint: hint, Do: func() { prompt.Ask(s.ctx) }}
}

func (s *slots) Update(msg tea.Msg) {
	row, clicked := page.Clicked(msg)
	switch {
	case clicked && row == len(s.all):
		s.create()
	case clicked && row == s.list.Cursor:
		s.open(s.current().Name)
	default:
		s.list.Update(msg, s.buttons())
	}
}

func (s *slots) Keys() screen.Keys {
	buttons := s.buttons()
	var more []keys.Entry
	for _, button := range buttons[1:] {
		if button.Key != keys.None {
			more = append(more, button.Key.Entry())
		}
	}
	k := s.list.Keys(buttons, "A slot is one playthrough, with its own bank, skills and stash. Achievements, history and settings are shared by all.", more...)
	k.Context = keys.InSlots
	return k
}

func (s *slots) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Frame(c, s.ctx.Biome(), page.Header{Title: "Slots", Colours: th.Lode, Aside: render.Prose(th, present.Count(len(s.all), "playthrough"))})
	body, foot := body.SplitY(-1)
	left, right := body.SplitX(-max(body.W()*2/5, art.PictureWidth+4))
	s.list.Draw(left.Box(canvas.Rounded, th.Frame), 3, s.drawRow)
	_, right = right.SplitX(1)
	switch slot := s.current(); {
	case slot == nil:
		drawPortrait(right, th.Accent, art.Descent).Paragraph(1, canvas.Center,
			th.Bright.Span("A new playthrough\n\n"), th.Text.Span("An empty bank, one kit, and a long way down."))
	case slot.Err != nil:
		f := present.FaultOf(slot.Err)
		render.Sheet{
			{th.Warning.Bold().Span(theme.GlyphFailed + " " + f.Name)}, nil, {th.Text.Span(f.Advice)}, nil, {th.Dim.Span(slot.Err.Error())},
		}.Draw(page.Panel(right, th.Warning))
	default:
		s.drawSlot(right, *slot)
	}
	s.list.DrawButtons(foot, s.buttons())
}

func (s *slots) drawRow(row canvas.Canvas, i int) {
	th := row.Theme()
	if i == len(s.all) {
		row.Text(0, 0, "+ New slot", th.Accent.Bold())
		row.Text(0, 1, "Standard or Ironclad", th.Dim)
		return
	}
	slot := s.all[i]
	detail := []theme.Span{render.Gold(th, slot.Bank), th.Dim.Span(" · "), render.Span(th, present.SlotStatus(slot))}
	if slot.Err != nil {
		detail = []theme.Span{th.Warning.Span(theme.GlyphFailed + " " + present.FaultOf(slot.Err).Name)}
	}
	var kind, played []theme.Span
	if !slot.Played.IsZero() {
		kind, played = render.Text(th, present.SlotMode(slot.Ironclad, slot.Lives)), []theme.Span{th.Dim.Span(present.Ago(s.ctx.Host.Now(), slot.Played))}
	}
	page.DrawRight(row.Row(0), kind...).Line(0, canvas.Left, th.Bright.Span(slot.Name))
	page.DrawRight(row.Row(1), played...).Line(0, canvas.Left, detail...)
}

// drawPortrait frames c with a picture at the top, and returns the room under that.
func drawPortrait(c canvas.Canvas, edge theme.Style, picture art.Picture) canvas.Canvas {
	above, below := page.Panel(c, edge).SplitY(art.PictureHeight + max(c.H()-20, 0)/2)
	art.Draw(above.Sub(canvas.At(-1, 0, above.W()+2, above.H())), picture)
	return below
}

func (s *slots) drawSlot(c canvas.Canvas, slot host.Slot) {
	th, picture := c.Theme(), art.Camp
	if slot.Over {
		picture = art.GameOver
	} else if slot.Diving {
		picture = art.Descent
	}
	text := drawPortrait(c, th.Accent, picture)
	gap := min(max(text.H()-9, 0), 1)
	text.Line(1, canvas.Center, th.Bright.Span(slot.Name))
	rows := []render.Row{
		render.NewRow("Mode", render.Text(th, present.SlotMode(slot.Ironclad, slot.Lives))...),
		render.NewRow("Bank", render.Gold(th, slot.Bank)),
		render.NewRow("Now", render.Span(th, present.SlotStatus(slot))),
		render.NewRow("Runs", th.Text.Span(present.Thousands(slot.Runs))),
		render.NewRow("Last played", th.Text.Span(present.Ago(s.ctx.Host.Now(), slot.Played))),
	}
	if len(slot.Mods) > 0 {
		rows = append(rows, render.NewRow("Mods", th.Text.Span(strings.Join(slot.Mods, ", "))))
	}
	render.DrawRows(text, 2+gap, rows...)
}
