package camp

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// unlocks is the page on which divers, kits and sets are bought.
type unlocks struct {
	screen.Cover
	ctx  *screen.Context
	list page.Browser
	bank bankCounter
}

// newUnlocks returns the page, with the cursor on the cheapest thing that is for sale.
func newUnlocks(ctx *screen.Context) *unlocks {
	s, all := &unlocks{ctx: ctx}, ctx.View.Camp.Unlocks
	s.list.SetCount(len(all))
	s.list.Select(max(slices.IndexFunc(all, forSale), 0))
	return s
}

func forSale(u view.Unlock) bool { return !u.Owned && u.Needs == "" }

func affordableUnlocks(v *view.Camp) int {
	return lists.Count(v.Unlocks, func(u view.Unlock) bool { return forSale(u) && u.Price <= v.Bank })
}

// current returns the unlock under the cursor, and what can be done with it. A reloaded mod may have left none.
func (s *unlocks) current() (u view.Unlock, buttons []page.Button) {
	v := s.ctx.View.Camp
	if s.list.SetCount(len(v.Unlocks)); len(v.Unlocks) == 0 {
		return u, nil
	}
	u = v.Unlocks[s.list.Cursor]
	if label, cmd, news := present.UseUnlock(u); label != "" {
		dim := !u.Owned && (u.Needs != "" || u.Price > v.Bank)
		buttons = append(buttons, page.Button{Label: label, Dim: dim, Do: func() { s.bank.trade(s.ctx, news, cmd) }})
	}
	if u.IsSet() {
		buttons = append(buttons, page.Button{Label: "Look inside", Do: func() { s.ctx.Push(newContents(s.ctx, u)) }})
	}
	if u.Owned { // so that a second Enter does not switch off what was just bought
		slices.Reverse(buttons)
	}
	return u, buttons
}

func (s *unlocks) Update(msg tea.Msg) {
	_, buttons := s.current()
	s.list.Update(msg, buttons)
}

func (s *unlocks) Keys() screen.Keys {
	_, buttons := s.current()
	return s.list.Keys(buttons, present.AboutUnlocks)
}

func (s *unlocks) Draw(c canvas.Canvas) {
	th, v := c.Theme(), s.ctx.View.Camp
	body := page.Frame(c, biome(s.ctx), page.Header{Title: "Unlocks", Colours: th.Lode, Aside: bank(th, s.bank.shown(s.ctx))})
	u, buttons := s.current()
	left, right := body.SplitX(body.W() / 3)
	list, height := left.Box(canvas.Rounded, th.Frame), 1
	if page.Large(body) || 2*len(v.Unlocks) <= list.H() {
		height = 2
	}
	s.list.Draw(list, height, func(row canvas.Canvas, i int) {
		u := v.Unlocks[i]
		row.Line(1, canvas.Left, th.Dim.Span(present.UnlockKind(u)))
		page.DrawRight(row, render.Span(th, present.UnlockState(u, v.Bank))).Line(0, canvas.Left, unlockStyle(th, u).Span(u.Name))
	})
	_, right = right.SplitX(1)
	s.drawUnlock(right, u, buttons)
}

func unlockStyle(th *theme.Theme, u view.Unlock) theme.Style {
	switch {
	case u.Needs != "" || u.Off:
		return th.Dim
	case u.Diver != nil:
		return render.DiverStyle(th, *u.Diver).Bold()
	default:
		return th.Bright
	}
}

func (s *unlocks) drawUnlock(c canvas.Canvas, u view.Unlock, buttons []page.Button) {
	th := c.Theme()
	in, foot := page.Panel(c, th.Gold).SplitY(-1)
	head := render.Sheet{{unlockStyle(th, u).Bold().Span(u.Name)}, {th.Text.Span(present.UnlockKind(u))}, nil, {th.Dim.With(theme.Italic).Span(u.Text)}}
	if u.Needs != "" {
		head = append(head, nil, []theme.Span{th.Warning.Span("To open it: " + u.Needs)})
	}
	words := render.StyledSheet(th, present.UnlockSheet(u))
	pictureRows := art.EmblemHeight + 1
	if u.Diver != nil {
		pictureRows = portraitRows
	}
	if in.H() < pictureRows+words.MinHeight(in.W()) {
		slices.Concat(head, render.Sheet{nil}, words).Draw(in)
	} else {
		top, below := in.SplitY(min(pictureRows+1, in.H()-words.MinHeight(in.W())))
		beside := drawUnlockPicture(top, u)
		head.Draw(beside.Centered(beside.W(), head.Height(beside.W())))
		words.Draw(below)
		_, spare := below.SplitY(words.Height(below.W()))
		drawSample(spare, u.Cards)
	}
	if short := u.Price - s.ctx.View.Camp.Bank; forSale(u) && short > 0 {
		c.Caption(c.H()-1, canvas.Center, th.Warning.Span("The bank is "+present.Thousands(short)+" Gold short"))
	}
	s.list.DrawButtons(foot, buttons)
	s.bank.sparkle(s.ctx, in, art.EmblemWidth/2, art.EmblemHeight/2)
}

// drawSample draws the first few cards of a set, if there is room for all of their words.
func drawSample(c canvas.Canvas, cards []view.Card) {
	const width, height = 21, 11
	shown := lists.Map(cards, func(card view.Card) widget.Card { return render.Card(c.Theme(), card) })
	shown = lists.Filter(shown, func(card widget.Card) bool { return c.H() >= height && card.Fits(width, height) })
	n := min(len(shown), c.W()/width)
	c = c.Centered(n*width, height)
	for i, card := range shown[:n] {
		card.Draw(c.Column(i, n, 0), canvas.Tag{})
	}
}

// drawUnlockPicture draws it at the left of c, and returns the room beside it.
func drawUnlockPicture(c canvas.Canvas, u view.Unlock) (beside canvas.Canvas) {
	if u.Diver != nil {
		return render.DrawDiver(c, *u.Diver)
	}
	emblem := art.Turret
	if len(u.Cards) > 0 {
		emblem = art.Cards
	} else if len(u.Relics) > 0 {
		emblem = art.Gem
	}
	picture, beside := c.SplitX(art.EmblemWidth + 3)
	art.DrawLarge(picture, emblem)
	return beside
}

// contents is the page that tells what each thing of a set does.
type contents struct {
	screen.Cover
	ctx   *screen.Context
	name  string
	items []present.Item
	list  page.Browser
}

func newContents(ctx *screen.Context, u view.Unlock) *contents {
	s := &contents{ctx: ctx, name: u.Name}
	for _, tab := range present.UnlockTabs(u) {
		for _, item := range tab.Items {
			item.Note = present.Dim.Span(strings.ToLower(strings.TrimSuffix(tab.Label, "s")))
			s.items = append(s.items, item)
		}
	}
	s.list.SetCount(len(s.items))
	return s
}

func (s *contents) Update(msg tea.Msg) { s.list.Update(msg, nil) }

func (s *contents) Keys() screen.Keys { return s.list.Keys(nil, present.AboutUnlocks) }

func (s *contents) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Frame(c, biome(s.ctx), page.Header{Title: "Unlocks", Colours: th.Lode, Aside: []theme.Span{th.Bright.Span(s.name)}})
	left, right := body.SplitX(body.W() * 2 / 5)
	s.list.Draw(left.Box(canvas.Rounded, th.Frame), 1, func(row canvas.Canvas, i int) {
		page.DrawRight(row, render.Span(th, s.items[i].Note)).Line(0, canvas.Left, render.Span(th, s.items[i].Name))
	})
	_, right = right.SplitX(1)
	in, item := page.Panel(right, th.Gold), s.items[s.list.Cursor]
	sheet := render.StyledSheet(th, item.Sheet)
	if item.Relic != nil && in.H() > sheet.Height(in.W())+render.RelicHeight+2 {
		var picture canvas.Canvas
		picture, in = in.SplitY(render.RelicHeight + 2)
		render.DrawRelic(picture, *item.Relic)
	}
	sheet.Draw(in)
}
