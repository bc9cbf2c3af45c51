// Package viewof turns definitions into their views, so that every screen words them alike.
package viewof

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/progress"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Card shows a card. Stats are the diver's, or nil for the printed numbers.
func Card(c *def.Card, stats *def.Stats) view.Card {
	write := func() view.Card { return writeCard(c, stats) }
	if stats == nil {
		return printed.Get(c, write)
	}
	return cards.Get(cardKey{c, *stats}, write)
}

func writeCard(c *def.Card, stats *def.Stats) view.Card {
	v := view.Card{
		ID: c.ID, Name: c.Name, Type: c.Type, Rarity: c.Rarity, Cost: c.Cost, X: c.X, Target: c.Target,
		Aim: effect.AimText(c), Text: effect.CardText(c, stats), Terms: termsOf(c.Effects, c.Hooks), Def: c,
	}
	if c.Resource != nil {
		v.Resource = c.Resource.Name
	}
	if c.Fleeting {
		v.Terms = append(v.Terms, view.Term{Name: "Fleeting", Text: "Gone for the floor if it is still in your hand when the turn ends."})
	}
	if c.Muzzle != nil {
		v.Signature = c.Muzzle.Name
	}
	v.Terms = slices.Clip(v.Terms)
	return v
}

// Grown returns the text of a card or a passive with the growth that it has gained, if any.
func Grown(text string, growth int) string {
	if growth == 0 {
		return text
	}
	return fmt.Sprintf("%s Growth: %d.", text, growth)
}

// Cards shows cards with their printed numbers.
func Cards(cards []*def.Card) []view.Card {
	out := make([]view.Card, len(cards))
	for i, c := range cards {
		out[i] = Card(c, nil)
	}
	return out
}

// termsOf explains what a script and some hooks name.
func termsOf(s def.Script, hooks []def.Hook) []view.Term {
	heard := false
	for i := range hooks {
		s, heard = slices.Concat(s, hooks[i].Effects), heard || hooks[i].On == def.OnExhaust
	}
	terms := Terms(s)
	if heard && !slices.Contains(terms, exhaust) {
		terms = append(terms, exhaust)
	}
	return slices.Clip(terms)
}

var exhaust = view.Term{Name: "Exhaust", Text: `The card is gone for the floor. One that says "Once a floor" exhausts when it is played.`}

// Terms explains the statuses, terrain and cards that a script names.
func Terms(s def.Script) []view.Term {
	var terms []view.Term
	var told []*def.Status // one reads differently for each bearer, so its text does not tell a repeat
	add := func(t view.Term) {
		if !slices.Contains(terms, t) {
			terms = append(terms, t)
		}
	}
	s.Any(func(e *def.Effect) bool {
		switch {
		case e.Status != nil:
			if !slices.Contains(told, e.Status) {
				told = append(told, e.Status)
				add(Status(e.Status, 0, !e.Status.Harmful && effect.Whom(e) == def.ToSelf))
			}
		case e.Terrain != nil:
			add(Terrain(e.Terrain))
		case e.Enemy != nil && e.Enemy.Ally:
			add(view.Term{Name: e.Enemy.Name, Text: fmt.Sprintf("An ally with %d health. %s", e.Enemy.Health, effect.AllyText(e.Enemy))})
		case e.Card != nil:
			add(view.Term{Name: e.Card.Name, Text: effect.CardText(e.Card, nil)})
		case effect.Is(e, def.Grows):
			add(view.Term{Name: "Growth", Text: "It lasts for the run, and all copies of a card share it."})
		case effect.Is(e, def.Exhausts):
			add(exhaust)
		}
		return false
	})
	return terms
}

// Status explains a status at so many stacks, or at none in general. Mine says that the diver bears it.
func Status(s *def.Status, stacks int, mine bool) view.Term {
	return statuses.Get(statusKey{s, stacks, mine}, func() view.Term { return writeStatus(s, stacks, mine) })
}

func writeStatus(s *def.Status, stacks int, mine bool) view.Term {
	describe := effect.UnitText
	if mine {
		describe = effect.DiverText
	}
	text := strings.ReplaceAll(describe(&s.Passive, stacks), "per rank", "per stack")
	if stacks == 0 && s.Growth == nil && s.Stats != (def.Stats{}) && s.Most != 1 {
		text = "Each stack: " + text
	}
	return view.Term{Name: s.Name, Rank: stacks, Harmful: s.Harmful, Text: Join(text, fadeText(s.Fade))}
}

// Held explains one of the diver's passives.
func Held(h def.Held) view.Term {
	return held.Get(h, func() view.Term {
		return view.Term{Name: h.Name, Rank: h.Rank, Text: effect.DiverText(h.Passive, h.Rank)}
	})
}

// Terrain explains a terrain.
func Terrain(t *def.Terrain) view.Term {
	return terrains.Get(t, func() view.Term { return view.Term{Name: t.Name, Text: effect.TerrainText(t)} })
}

// Part shows a part at the rarity that it was found with.
func Part(c *def.Content, piece def.Piece) view.Part {
	return parts.Get(partKey{c, piece}, func() view.Part { return writePart(c, piece) })
}

func writePart(c *def.Content, piece def.Piece) view.Part {
	p, grade := piece.Part, c.Grades[piece.Rarity]
	v := view.Part{ID: p.ID, Name: p.Name, Slot: p.Slot, Rarity: piece.Rarity, Def: p}
	rest := p.Passive
	take := func(s def.Stat) (n int) {
		n, rest.Stats[s] = rest.Stats[s], 0
		return n
	}
	var lead string
	switch p.Slot {
	case def.Muzzle:
		lead = fmt.Sprintf("%d damage.", take(def.StatTowerDamage)+grade.Damage)
	case def.Bearing:
		lead = "Hits " + Aim(p, take(def.StatTowerRange), 1+take(def.StatTowerTargets)) + "."
		rest.Stats[def.StatFlankDamage] += grade.Flank
	case def.Base:
		lead = fmt.Sprintf("%d health, costs %d Coin.", take(def.StatTowerHealth)+grade.Health, take(def.StatTowerCost))
	}
	v.Text = Join(lead, effect.UnitText(&rest, 1))
	v.Tags = lists.Map(p.Tags, Tag)
	if card := Signature(c, piece); card != nil {
		v.Card = new(Card(card, nil))
	}
	return v
}

// Signature returns the card that a Muzzle brings, or nil.
func Signature(c *def.Content, piece def.Piece) *def.Card {
	card := piece.Part.Card
	if card != nil && card.Upgraded != nil && int(piece.Rarity) >= c.Tuning.Assembly.SignaturePlus.Value {
		return card.Upgraded
	}
	return card
}

// Aim says whom a Bearing hits.
func Aim(bearing *def.Part, reach, targets int) string {
	return pickText(bearing.Pick, targets) + " in " + ShapeText(bearing.Shape, reach)
}

// Tag explains a tag's set bonuses.
func Tag(t *def.Tag) view.Term {
	two, three := effect.UnitText(&t.Two, 1), effect.UnitText(&t.Three, 1)
	return view.Term{Name: t.Name, Text: `Two in a design: "` + two + `" Three: "` + three + `"`}
}

// Gear shows a piece of gear at a level.
func Gear(g *def.Gear, level int) view.Find {
	at := func(level int) string { return Held(def.Held{Passive: &g.Passive, Rank: level}).Text }
	v := view.Find{ID: g.ID, Name: g.Name, Rarity: g.Rarity, Price: g.Price, Text: at(level), Slot: new(g.Slot), Level: level, Def: g}
	if level <= len(g.Blueprints) {
		v.Blueprint, v.Next = g.Blueprints[level-1], at(level+1)
	}
	return v
}

// Find shows a valuable, or a piece of gear at a level.
func Find(f progress.Find, level progress.Level) view.Find {
	if f.Gear != nil {
		return Gear(f.Gear, level.Int())
	}
	v := f.Valuable
	return view.Find{ID: v.ID, Name: v.Name, Rarity: v.Rarity, Price: v.Price, Text: v.Text}
}

// Skill shows a skill to one who owns these.
func Skill(s *def.Skill, owned progress.Skills) view.Skill {
	level := owned.Next(s).Level.Int() - 1
	at := func(level int) string { return Held(def.Held{Passive: &s.Passive, Rank: level}).Text }
	v := view.Skill{ID: s.ID, Name: s.Name, Level: level, Top: len(s.Prices), Def: s}
	if level > 0 {
		v.Text = at(level)
	}
	if level < v.Top {
		v.Price, v.Next = s.Prices[level], at(level+1)
	}
	return v
}

// Enemy says what an enemy does besides its moves: in a boss's cycle, from 1, or with zero in any.
func Enemy(e *def.Enemy, cycle int) string {
	return enemies.Get(enemyKey{e, cycle}, func() string { return writeEnemy(e, cycle) })
}

func writeEnemy(e *def.Enemy, cycle int) string {
	lines := []string{[...]string{
		def.HuntTowers: "Hunts towers.", def.HuntLode: "Eats ore, and grows by it.", def.HuntLight: "Sits on the lit tile.",
		def.HuntAllies: "Follows its toughest ally.",
	}[e.Hunts]}
	if e.Flies {
		lines = append(lines, "Flies over towers.")
	}
	if e.Tramples {
		lines = append(lines, "Tramples towers and walls.")
	}
	for i := range e.Auras {
		if a := &e.Auras[i]; cycle == 0 || a.Cycle == 0 || a.Cycle == cycle {
			lines = append(lines, effect.AuraText(a))
		}
	}
	return Join(append(lines, effect.UnitText(&e.Passive, 1))...)
}

// Look returns how an enemy wants to be drawn.
func Look(e *def.Enemy) view.Look {
	return view.Look{Glyph: e.Glyph, Letter: e.Letter, Colour: e.Colour, Sprite: e.Sprite, Token: e.Token, Art: e.Art}
}

// DiverLook returns how a diver is drawn. One that is nil has no look of its own.
func DiverLook(d *def.Diver) view.Look {
	if d == nil {
		return view.Look{}
	}
	return view.Look{Glyph: d.Glyph, Letter: d.Letter, Colour: d.Colour, Sprite: d.Sprite, Art: d.Art}
}

// Join returns the sentences that are not empty as one text.
func Join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// fadeText says how a status wears off.
func fadeText(f def.Fade) string {
	return [...]string{def.FadeOne: "Fades by 1 a round.", def.FadeAll: "Lasts this round.", def.FadeNever: "Lasts the battle."}[f]
}

// ShapeText says which tiles a shape covers at a range.
func ShapeText(s def.Shape, reach int) string {
	if s == def.ShapeRing {
		side := 2*reach + 1
		return fmt.Sprintf("the %d tiles around it", side*side-1)
	}
	return strings.ReplaceAll([...]string{
		def.ShapeLine: "a straight line {n} long", def.ShapeCross: "a cross, {n} each way", def.ShapeDiagonal: "an X, {n} each way",
		def.ShapeDiamond: "{n} steps, over walls", def.ShapeFar: "3 to {n} steps, over walls",
		def.ShapeCone: "a cone {n} long", def.ShapeBlast: "a plus shape within {n}", def.ShapeSpot: "one tile within {n}",
		def.ShapeRow: "a whole row", def.ShapeColumn: "a whole column",
		def.ShapeLode: "{n} steps round the lode", def.ShapeLifts: "the rows and columns of the lifts",
	}[s], "{n}", strconv.Itoa(reach))
}

// pickText says whom a tower shoots when it takes so many targets.
func pickText(p def.Pick, targets int) string {
	if p == def.PickAll {
		return "all"
	}
	which := [...]string{
		def.PickNearest: "nearest", def.PickFarthest: "farthest", def.PickWeakest: "weakest",
		def.PickStrongest: "strongest", def.PickFlanked: "best flanked", def.PickThreat: "closest to you",
	}[p]
	if targets > 1 {
		return fmt.Sprintf("the %d %s", targets, which)
	}
	return "the " + which
}
