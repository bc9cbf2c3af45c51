package camp

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// kindSlot is the zone of a slot of the loadout.
const kindSlot = page.KindOwn

// stash shows the loadout, over a list of all that is kept.
type stash struct {
	screen.Cover
	ctx  *screen.Context
	list page.Browser
	bank bankCounter
}

// NewStash returns the page on which gear is put on, taken off and sold.
func NewStash(ctx *screen.Context) screen.Screen { return &stash{ctx: ctx} }

// listed returns the rows, and what can be done with the one under the cursor.
func (s *stash) listed() (finds []pile, buttons []page.Button) {
	th := s.ctx.Theme
	finds = piles(s.ctx.View.Camp.Stash)
	if s.list.SetCount(len(finds)); len(finds) == 0 {
		return nil, nil
	}
	p := finds[s.list.Cursor]
	if p.Slot != nil {
		label, cmd := present.Wear(p.Find, p.index)
		buttons = append(buttons, page.Button{Label: label, Do: func() { s.ctx.Apply(cmd) }})
	}
	buttons = append(buttons, page.Button{
		Label: present.SellFor(p.Price), Do: func() { s.sell(p) },
		Dim: p.Worn && len(p.others) == 0,
	})
	if indices, price := spares(finds); len(indices) > 1 {
		buttons = append(buttons, page.Button{
			Label: fmt.Sprintf("Sell %d spares for %s", len(indices), render.Gold(th, price).Text), Do: func() { s.sellSpares(indices, price) },
			Hint: "Sell the valuables, and gear of which you have a copy at least as good.",
		})
	}
	return finds, buttons
}

// sell sells one of a pile. It asks first about the last copy of a piece of gear.
func (s *stash) sell(p pile) {
	sale := command.Command{Do: command.SellFind, Index: p.index}
	sell := func() { s.bank.trade(s.ctx, fmt.Sprintf("Sold %s for %d Gold.", p.Name, p.Price), sale) }
	if len(p.others) > 0 {
		sale.Index = p.others[0]
	}
	if q, needed := present.ConfirmSale(s.ctx.View.Camp.Stash, sale.Index); needed {
		page.Confirm(s.ctx, q, sell)
	} else {
		sell()
	}
}

func (s *stash) sellSpares(indices []int, price int) {
	sales := lists.Map(indices, func(index int) command.Command { return command.Command{Do: command.SellFind, Index: index} })
	deal := fmt.Sprintf("%d spares for %s Gold.", len(sales), present.Thousands(price))
	s.ctx.Ask("Sell the Spares?", deal+" You keep what you wear, and the best copy of each piece of gear.",
		screen.Answer{Label: "Keep them"}, screen.Answer{Label: "Sell them", Do: func() { s.bank.trade(s.ctx, "Sold "+deal, sales...) }})
}

func (s *stash) Update(msg tea.Msg) {
	finds, buttons := s.listed()
	click, _ := msg.(screen.ClickMsg)
	switch action := screen.Pressed(msg); {
	case action == keys.Next:
		s.jump(finds, 1)
	case action == keys.Previous:
		s.jump(finds, -1)
	case click.Tag.Kind == kindSlot:
		if row := slices.IndexFunc(finds, func(p pile) bool { return p.fits(def.GearSlot(click.Tag.N)) }); row >= 0 {
			s.list.Select(row)
		}
	default:
		s.list.Update(msg, buttons)
	}
}

// jump moves the cursor to the first find of the next slot that has any, or the one before.
func (s *stash) jump(finds []pile, step int) {
	var firsts []int
	at := 0
	for i := range finds {
		if i == 0 || finds[i].icon() != finds[i-1].icon() {
			firsts = append(firsts, i)
		}
		if i == s.list.Cursor {
			at = len(firsts) - 1
		}
	}
	if n := len(firsts); n > 0 {
		s.list.Select(firsts[(at+step+n)%n])
	}
}

func (s *stash) Keys() screen.Keys {
	const about = "The loadout is one piece of gear in each of 8 slots. You dive in it, and no death can take it. " +
		"Gear that you carry out comes to the stash, and so does what the Safe Pocket kept."
	if finds, buttons := s.listed(); len(finds) > 0 {
		return s.list.Keys(buttons, about, keys.Next.As("next slot"))
	}
	return s.list.Keys(nil, about)
}

func (s *stash) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Frame(c, biome(s.ctx), page.Header{Title: "Loadout", Colours: th.Lode, Aside: bank(th, s.bank.shown(s.ctx))})
	finds, buttons := s.listed()
	height := art.IconHeight + 2
	if page.Large(body) {
		height += 3
	}
	loadout, below := body.SplitY(height)
	for slot := range def.GearSlot(def.GearSlotCount) {
		drawSlot(loadout.Column(int(slot), def.GearSlotCount, 0), slot, worn(finds, slot), len(finds) > 0 && finds[s.list.Cursor].fits(slot))
	}
	if len(finds) == 0 {
		page.Empty(below, art.Extracted, "The stash is empty", "Gear that you carry out of a dive comes here. Vaults and bosses hold the best.")
		return
	}
	below, foot := below.SplitY(-1)
	left, right := below.SplitX(below.W() / 2)
	list := left.Box(canvas.Rounded, th.Frame, th.Text.Bold().Span("Stash"))
	left.Caption(0, canvas.Right, th.Dim.Span(present.Count(len(s.ctx.View.Camp.Stash), "find")))
	s.list.Draw(list, 1, func(row canvas.Canvas, i int) { drawFind(row, finds, i) })

	_, right = right.SplitX(1)
	find := finds[s.list.Cursor]
	text := page.Panel(right, render.Rarity(th, find.Rarity))
	if page.Large(body) && text.W() >= 44 {
		var picture canvas.Canvas
		text, picture = text.Inset(0, 1).SplitX(-2*art.IconWidth - 2)
		art.DrawIcon(picture.Sub(canvas.At(2, 0, 2*art.IconWidth, 2*art.IconHeight)), find.icon(), render.Rarity(th, find.Rarity), true)
	}
	findSheet(th, find, finds).Draw(text)
	s.list.DrawButtons(foot, buttons)
}

func drawSlot(c canvas.Canvas, slot def.GearSlot, find *pile, focused bool) {
	th := c.Theme()
	border, edge, style, name, hint := canvas.Dashed, th.Frame, th.Frame, th.Dim.Span("empty"), "Nothing is worn here."
	if find != nil {
		style = render.Rarity(th, find.Rarity)
		border, edge, name, hint = canvas.Rounded, th.Fade(theme.Style{Fg: style.Fg}, 0.4), style.Span(find.Name), find.Name+": "+find.Text
		c.Inset(1, 1).Clear(th.Wash(style, 0.1))
	}
	label := th.Dim
	if focused {
		border, edge, label = canvas.Heavy, th.Accent, th.Bright
	}
	in := c.Box(border, edge)
	c.Inset(1, 0).Line(0, canvas.Center, label.Span(present.Title(slot)))
	// Without colour an icon does not say whether anything is worn, or what.
	pictured := th.Pictorial()
	if in.H() > art.IconHeight {
		var words canvas.Canvas
		in, words = in.SplitY(-2)
		words.Paragraph(0, canvas.Center, name)
		pictured = pictured || find != nil
	} else if !pictured {
		in.Paragraph(1, canvas.Center, name)
	}
	if pictured {
		art.DrawIcon(in, art.GearIcon(slot), style, find != nil)
	}
	c.Zone(canvas.Tag{Kind: kindSlot, N: int(slot)}, hint)
}

func drawFind(row canvas.Canvas, finds []pile, i int) {
	th, find := row.Theme(), finds[i]
	cells := page.SplitColumns(row, 6, 0, 7)
	if i == 0 || find.icon() != finds[i-1].icon() {
		group := "Loot"
		if find.Slot != nil {
			group = present.Title(*find.Slot)
		}
		cells[0].Text(0, 0, group, th.Dim)
	}
	name, state := []theme.Span{render.Rarity(th, find.Rarity).Span(find.Name)}, render.Gold(th, find.Price)
	if find.Level > 1 {
		name = append(name, th.Dim.Span(fmt.Sprint(" L", find.Level)))
	}
	if n := len(find.others); n > 0 {
		name = append(name, th.Text.Span(fmt.Sprint(" ×", n+1)))
	}
	if find.Worn {
		state = th.Good.Span(theme.GlyphDone + " worn")
	}
	cells[1].Line(0, canvas.Left, name...)
	cells[2].Line(0, canvas.Right, state)
}

// findSheet describes a find, beside what it would replace.
func findSheet(th *theme.Theme, find pile, stash []pile) render.Sheet {
	name := []theme.Span{render.Rarity(th, find.Rarity).Bold().Span(find.Name)}
	if find.Slot == nil {
		return render.Sheet{name, {th.Dim.Span(present.FindKind(find.Find))}, nil, render.Prose(th, find.Text), nil, {th.Text.Span("Its only use is to be sold.")}}
	}
	kind := fmt.Sprintf("%s · level %d of %d", present.FindKind(find.Find), find.Level, len(find.Def.Blueprints)+1)
	sheet := render.Sheet{name, {th.Dim.Span(kind)}, nil, render.Prose(th, find.Text), nil}
	switch other := worn(stash, *find.Slot); {
	case find.Worn:
		sheet = append(sheet, []theme.Span{th.Good.Span(theme.GlyphDone + " You dive in it.")})
	case other == nil:
		sheet = append(sheet, []theme.Span{th.Accent.Span("Its slot is empty.")})
	default:
		sheet = append(sheet, []theme.Span{th.Dim.Span("Replaces "), render.Rarity(th, other.Rarity).Span(other.Name), th.Dim.Span(": " + other.Text)})
	}
	return append(sheet, nil, []theme.Span{th.Dim.With(theme.Italic).Span(find.Def.Text)})
}
