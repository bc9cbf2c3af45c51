package camp

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/art"
	"lodefall/tui/canvas"
	"lodefall/tui/face"
	"lodefall/tui/keys"
	"lodefall/tui/page"
	"lodefall/tui/screen"
	"lodefall/tui/theme"
)

// kindSlot is the zone of a slot of the loadout.
const kindSlot = page.KindOwn

// stash shows the loadout, over a list of all that is kept.
type stash struct {
	ctx  *screen.Context
	list page.Browser
	till till
}

// NewStash returns the page on which gear is put on, taken off and sold.
func NewStash(ctx *screen.Context) screen.Screen { return &stash{ctx: ctx} }

// worn returns what is worn in a slot, or nil.
func worn(stash []view.Find, slot def.GearSlot) *view.Find {
	if i := slices.IndexFunc(stash, func(f view.Find) bool { return f.Worn && *f.Slot == slot }); i >= 0 {
		return &stash[i]
	}
	return nil
}

// unfilled counts the empty slots for which there is gear.
func unfilled(stash []view.Find) (n int) {
	for slot := range def.GearSlot(def.GearSlotCount) {
		if worn(stash, slot) == nil && slices.ContainsFunc(stash, func(f view.Find) bool { return fits(f, slot) }) {
			n++
		}
	}
	return n
}

func fits(find view.Find, slot def.GearSlot) bool { return find.Slot != nil && *find.Slot == slot }

// listed returns the finds in the order of the list, and what can be done with the one under the cursor.
func (s *stash) listed() (finds []view.Find, deeds []page.Deed) {
	all := s.ctx.View.Camp.Stash
	order := shelved(all)
	if s.list.SetCount(len(order)); len(order) == 0 {
		return nil, nil
	}
	for _, i := range order {
		finds = append(finds, all[i])
	}
	index := order[s.list.Cursor]
	find := all[index]
	if find.Slot != nil {
		label, do := "Wear", command.Equip
		if find.Worn {
			label, do = "Remove", command.Unequip
		}
		deeds = append(deeds, page.Deed{Label: label, Do: func() { s.ctx.Apply(command.Command{Do: do, Index: index}) }})
	}
	label := "Sell for " + face.Gold(s.ctx.Theme, find.Price).Text
	return finds, append(deeds, page.Deed{Label: label, Dim: find.Worn, Final: find.Slot == nil, Do: func() { s.sell(index, find) }})
}

// sell asks first about gear, which unlike a valuable has another use.
func (s *stash) sell(index int, find view.Find) {
	sell := func() {
		s.till.trade(s.ctx, command.Command{Do: command.SellFind, Index: index}, fmt.Sprintf("Sold %s for %d Gold.", find.Name, find.Price))
	}
	if find.Slot == nil || find.Worn {
		sell()
		return
	}
	text := fmt.Sprintf("The bank gains %d Gold, and you cannot buy it back.", find.Price)
	if find.Level > 1 {
		text += " Its blueprints go with it."
	}
	s.ctx.Ask("Sell "+find.Name+"?", text, screen.Answer{Label: "Keep it"}, screen.Answer{Label: "Sell it", Do: sell})
}

func (s *stash) Update(msg tea.Msg) tea.Cmd {
	finds, deeds := s.listed()
	click, _ := msg.(screen.ClickMsg)
	switch action := screen.Pressed(msg); {
	case action == keys.Back:
		s.ctx.Pop()
	case action == keys.Next:
		s.jump(finds, 1)
	case action == keys.Previous:
		s.jump(finds, -1)
	case click.Tag.Kind == kindSlot:
		if row := slices.IndexFunc(finds, func(f view.Find) bool { return fits(f, def.GearSlot(click.Tag.N)) }); row >= 0 {
			s.list.Go(row)
		}
	default:
		s.list.Update(msg, deeds)
	}
	return nil
}

// jump moves the cursor to the first find of the next slot that has any, or the one before.
func (s *stash) jump(finds []view.Find, step int) {
	var firsts []int
	at := 0
	for i := range finds {
		if i == 0 || iconOf(finds[i]) != iconOf(finds[i-1]) {
			firsts = append(firsts, i)
		}
		if i == s.list.Cursor {
			at = len(firsts) - 1
		}
	}
	if n := len(firsts); n > 0 {
		s.list.Go(firsts[(at+step+n)%n])
	}
}

func (s *stash) Keys() screen.Keys {
	const about = "The loadout is one piece of gear in each of 8 slots. You dive in it, and no death can take it. " +
		"Gear that you carry out comes to the stash, and so does what the Safe Pocket kept."
	if finds, deeds := s.listed(); len(finds) > 0 {
		return s.list.Keys(deeds, about, keys.Next.As("next slot"))
	}
	return s.list.Keys(nil, about)
}

func (s *stash) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Stage(c, biome(s.ctx), page.Head{Title: "Loadout", Colours: th.Lode, Aside: bank(th, s.till.shown(s.ctx))})
	finds, deeds := s.listed()
	height := art.IconHeight + 2
	if page.Roomy(body) {
		height += 3
	}
	loadout, below := body.SplitY(height)
	loadout = loadout.Centered(loadout.W()/def.GearSlotCount*def.GearSlotCount, height)
	for slot := range def.GearSlot(def.GearSlotCount) {
		drawSlot(loadout.Column(int(slot), def.GearSlotCount, 0), slot, worn(finds, slot), len(finds) > 0 && fits(finds[s.list.Cursor], slot))
	}
	if len(finds) == 0 {
		page.Empty(below, art.Extracted, "The stash is empty", "Gear that you carry out of a dive comes here. Vaults and bosses hold the best.")
		return
	}
	left, right := below.SplitX(below.W() / 2)
	list := left.Box(canvas.Rounded, th.Frame, th.Text.Bold().Span("Stash"))
	left.Caption(0, canvas.Right, th.Dim.Span(face.Count(len(finds), "find")))
	s.list.Draw(list, 1, func(row canvas.Canvas, i int) { drawFind(row, finds, i) })

	_, right = right.SplitX(1)
	find := finds[s.list.Cursor]
	text, foot := page.Plaque(right, face.Rarity(th, find.Rarity)).SplitY(-1)
	findSheet(th, find, finds).Draw(text)
	s.list.DrawDeeds(foot, deeds)
}

func drawSlot(c canvas.Canvas, slot def.GearSlot, find *view.Find, focused bool) {
	th := c.Theme()
	border, edge, style, name, hint := canvas.Dashed, th.Frame, th.Frame, th.Dim.Span("empty"), "Nothing is worn here."
	if find != nil {
		style = face.Rarity(th, find.Rarity)
		border, edge, name, hint = canvas.Rounded, th.Fade(theme.Style{Fg: style.Fg}, 0.4), style.Span(find.Name), find.Name+": "+find.Text
		c.Inset(1, 1).Clear(th.Wash(style, 0.1))
	}
	label := th.Dim
	if focused {
		border, edge, label = canvas.Heavy, th.Accent, th.Bright
	}
	in := c.Box(border, edge)
	c.Inset(1, 0).Line(0, canvas.Center, label.Span(face.Title(slot)))
	if in.H() > art.IconHeight {
		var words canvas.Canvas
		in, words = in.SplitY(-2)
		words.Paragraph(0, canvas.Center, name)
	}
	art.DrawIcon(in, art.GearIcon(slot), style, find != nil)
	c.Zone(canvas.Tag{Kind: kindSlot, N: int(slot)}, hint)
}

func drawFind(row canvas.Canvas, finds []view.Find, i int) {
	th, find := row.Theme(), finds[i]
	cells := page.Cells(row, 6, 0, 7)
	if i == 0 || iconOf(find) != iconOf(finds[i-1]) {
		group := "Loot"
		if find.Slot != nil {
			group = face.Title(*find.Slot)
		}
		cells[0].Text(0, 0, group, th.Dim)
	}
	name, state := []theme.Span{face.Rarity(th, find.Rarity).Span(find.Name)}, face.Gold(th, find.Price)
	if find.Level > 1 {
		name = append(name, th.Dim.Span(fmt.Sprint(" L", find.Level)))
	}
	if find.Worn {
		state = th.Good.Span(theme.GlyphDone + " worn")
	}
	cells[1].Line(0, canvas.Left, name...)
	cells[2].Line(0, canvas.Right, state)
}

// findSheet describes a find, beside what it would replace.
func findSheet(th *theme.Theme, find view.Find, stash []view.Find) face.Sheet {
	name := []theme.Span{face.Rarity(th, find.Rarity).Bold().Span(find.Name)}
	if find.Slot == nil {
		return face.Sheet{name, {th.Dim.Span(face.FindKind(find))}, nil, face.Prose(th, find.Text), nil, {th.Text.Span("Its only use is to be sold.")}}
	}
	kind := fmt.Sprintf("%s · level %d of %d", face.FindKind(find), find.Level, len(find.Def.Blueprints)+1)
	sheet := face.Sheet{name, {th.Dim.Span(kind)}, nil, face.Prose(th, find.Text), nil}
	switch other := worn(stash, *find.Slot); {
	case find.Worn:
		sheet = append(sheet, []theme.Span{th.Good.Span(theme.GlyphDone + " You dive in it.")})
	case other == nil:
		sheet = append(sheet, []theme.Span{th.Accent.Span("Its slot is empty.")})
	default:
		sheet = append(sheet, []theme.Span{th.Dim.Span("Replaces "), face.Rarity(th, other.Rarity).Span(other.Name), th.Dim.Span(": " + other.Text)})
	}
	return append(sheet, nil, []theme.Span{th.Dim.With(theme.Italic).Span(find.Def.Text)})
}
