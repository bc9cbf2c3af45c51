package dive

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// shop is a shop's stock and services, as one list.
type shop struct {
	ctx  *screen.Context
	list detailList
	// counter lists what a service could be done to, while one is being chosen.
	counter *detailList
}

// NewShop returns the screen of a shop.
func NewShop(ctx *screen.Context) screen.Screen {
	s := &shop{ctx: ctx}
	s.stock()
	return s
}

func (s *shop) stock() {
	th, wares := s.ctx.Theme, s.ctx.View.Shop
	var entries []entry
	for i, ware := range wares.Stock {
		entries = append(entries, s.wareEntry(i, ware))
	}
	service := func(do command.Do, label string, price theme.Span, about string) entry {
		possible := slices.ContainsFunc(s.ctx.Legal(), func(c command.Command) bool { return c.Do == do })
		return entry{
			item:  widget.Item{Label: label, Style: th.Accent, Detail: price, Disabled: !possible},
			sheet: render.Sheet{{th.Accent.Bold().Span(label)}, nil, render.Prose(th, about)}, command: command.Command{Do: do},
		}
	}
	s.list.fill(append(entries,
		service(command.UpgradeCard, "Upgrade a card", s.price(wares.Upgrade), "Make one card of your deck better for the rest of the run."),
		service(command.RemoveCard, "Remove a card", s.price(wares.Remove), "Take one card out of your deck, so that the others come round sooner."),
		service(command.Sell, "Sell a part", theme.Span{}, "Turn a loose part into Gold.")))
}

// price returns a price, marked if the diver carries too little for it.
func (s *shop) price(gold int) theme.Span {
	return render.Price(s.ctx.Theme, gold, gold <= s.ctx.View.Run.Gold)
}

func (s *shop) wareEntry(index int, ware view.Ware) entry {
	th, run := s.ctx.Theme, s.ctx.View.Run
	var e entry
	switch {
	case ware.Part != nil:
		e = partEntry(th, *ware.Part)
		if i := lacking(run, ware.Part.Slot); i >= 0 {
			e.sheet = slices.Insert(e.sheet, 2, []theme.Span{th.Good.Span(fmt.Sprintf("It would complete design %d.", i+1))})
		}
	case ware.Card != nil:
		e = cardEntry(th, *ware.Card)
		e.item.Label = "▤ " + e.item.Label
	case ware.Skill != nil:
		e.item = widget.Item{Label: "★ " + ware.Name, Style: th.Good}
		e.sheet = render.Sheet{
			{th.Good.Bold().Span(ware.Name)}, {th.Dim.Span(fmt.Sprintf("Skill, level %d of %d", min(ware.Skill.Level+1, ware.Skill.Top), ware.Skill.Top))},
			nil, render.Prose(th, ware.Skill.Next), nil,
			render.Prose(th, "Yours for good if you get out alive. Paid from the Gold you carry, then from your bank of "+present.Thousands(s.ctx.View.Shop.Bank)+"."),
		}
	default:
		e.item = widget.Item{Label: theme.GlyphHealth + " " + ware.Name, Style: th.Health}
		e.sheet = render.Sheet{
			{th.Health.Bold().Span(ware.Name)}, nil,
			render.Prose(th, fmt.Sprintf("Drink it in a battle to heal. You carry %d of %d.", run.Salves, run.SalveCap)),
		}
	}
	e.command, e.item.Detail = command.Command{Do: command.Buy, Index: index}, render.Price(th, ware.Price, ware.Refusal == "")
	switch {
	case ware.Sold:
		e.item.Disabled, e.item.Detail = true, th.Dim.Span("sold")
	case ware.Refusal != "":
		e.item.Disabled = true
		e.sheet = append(e.sheet, nil, []theme.Span{th.Warning.Span(ware.Refusal + ".")})
	}
	return e
}

// lacking returns the index of a design that lacks only one slot's part, or -1.
func lacking(run *view.Run, slot def.Slot) int {
	return slices.IndexFunc(run.Designs[:], func(d view.Design) bool {
		d.Parts[slot] = &view.Part{}
		return !d.Complete && !slices.Contains(d.Parts[:], nil)
	})
}

// openCounter lists what a service could be done to.
func (s *shop) openCounter(do command.Do) {
	th, run := s.ctx.Theme, s.ctx.View.Run
	s.counter = &detailList{empty: "You have no loose parts."}
	if do != command.Sell {
		s.counter.fill(deckEntries(th, run.Deck, do, s.ctx.View.Shop.Upgrades))
		return
	}
	var entries, unwanted []entry
	for _, part := range present.Loose(run) {
		e := partEntry(th, part.Part)
		e.item.Detail, e.command = render.Gold(th, part.Resale), command.Command{Do: command.Sell, From: part.At}
		if part.Resale > 0 {
			entries = append(entries, e)
			continue
		}
		e.item.Detail, e.item.Disabled = th.Dim.Span("not wanted"), true
		e.sheet = append(e.sheet, nil, []theme.Span{th.Warning.Span("The shop pays nothing for it, as for all that a run starts with.")})
		unwanted = append(unwanted, e)
	}
	s.counter.fill(append(entries, unwanted...))
}

func (s *shop) Update(msg tea.Msg) tea.Cmd {
	action := screen.Pressed(msg)
	_, played := msg.(screen.PlayMsg)
	switch {
	case played:
		s.stock()
	case s.counter != nil:
		if action == keys.Back || screen.Choose(s.counter, msg) && s.ctx.Apply(s.counter.current().command) {
			s.counter = nil
		}
	case action == keys.Skip:
		s.ctx.Apply(command.Command{Do: command.Leave})
	case action == keys.Back:
		s.ctx.Open(screen.PagePause)
	case !screen.Choose(&s.list, msg):
	case s.list.current().command.Do == command.Buy:
		s.ctx.Apply(s.list.current().command)
	default:
		s.openCounter(s.list.current().command.Do)
	}
	return nil
}

func (s *shop) Keys() screen.Keys {
	k := screen.Keys{
		Context: keys.InRun,
		Line:    []keys.Entry{keys.UpDown("look"), keys.Confirm.As("buy"), keys.Skip.As("leave")},
		About:   "Gold that you spend here is not banked. Parts go to your inventory, for the Assembly that follows.",
	}
	if s.counter != nil {
		k.Line = []keys.Entry{keys.UpDown("look"), keys.Confirm.Entry(), keys.Back.Entry()}
	} else if s.list.current().command.Do != command.Buy {
		k.Line[1] = keys.Confirm.As("choose")
	}
	return k
}

func (s *shop) Draw(c canvas.Canvas) {
	th, wares := c.Theme(), s.ctx.View.Shop
	width, height, stall := screen.ScaleWidth(c, 78, 96), 25, art.PictureHeight
	if screen.IsHuge(c) {
		width, height, stall = 120, 34, 2*stall
	}
	in := s.ctx.DrawBackdrop(c, width, height)
	left, right := in.SplitX(in.W() * 9 / 20)
	list := left.Box(canvas.Rounded, th.Fade(th.Floor.Shop, 0.35), th.Floor.Shop.Bold().Span(wares.Name))
	left.Caption(0, canvas.Right, render.Gold(th, s.ctx.View.Run.Gold))
	list, foot := list.SplitY(-1)
	widget.Buttons(foot, 0, s.ctx.KeyButton(keys.Skip, "Leave"), s.ctx.KeyButton(keys.Deck, "Deck"))
	if list.H() >= len(s.list.entries)+2 {
		list = list.Inset(0, 1)
	}

	_, right = right.SplitX(1)
	quote := len(canvas.Wrap(wares.Text, right.W()))
	front, detail := right.SplitY(stall + max(min(in.H()-21, 3), quote, 1))
	picture, words := front.SplitY(stall)
	art.DrawLarge(picture, art.Shop)
	words.Paragraph(min(words.H()-quote, 1), canvas.Center, th.Dim.Span(wares.Text))
	// A long description slides up over the stall.
	if rows := s.list.current().sheet.Least(detail.W()-4) + 2; rows > detail.H() {
		_, detail = right.SplitY(-min(rows, right.H()))
		detail.Clear(theme.Style{})
	}
	s.list.draw(list, widget.Panel(detail, "", false))

	if s.counter != nil {
		service := s.list.current().item
		title := service.Label
		if service.Detail.Text != "" {
			title += " · " + service.Detail.Text
		}
		drawPicker(c, title, s.counter, s.ctx.KeyButton(keys.Back, "Back"))
	}
}
