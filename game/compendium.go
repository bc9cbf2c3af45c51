package game

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/viewof"
	"lodefall/game/view"
)

// Compendium returns what the player has met, with text generated from the content.
func (p *Player) Compendium(c *def.Content) view.Compendium {
	return compendium(c, p.profile.HasMet)
}

// WholeCompendium returns the pages of all entries, for those who write them.
func WholeCompendium(c *def.Content) view.Compendium {
	return compendium(c, func(view.Topic, *def.Entry) bool { return true })
}

func compendium(c *def.Content, met func(view.Topic, *def.Entry) bool) view.Compendium {
	var v view.Compendium
	for topic, ch := range chapters {
		shown := view.Chapter{Topic: view.Topic(topic), Title: ch.title}
		for entry := range ch.entries(c) {
			if shown.Total++; met(shown.Topic, entry) {
				page := ch.page(c, entry.ID)
				page.ID, page.Name, page.Flavour = entry.ID, entry.Name, entry.Text
				page.Lines = slices.DeleteFunc(page.Lines, func(line string) bool { return line == "" })
				shown.Entries = append(shown.Entries, page)
			}
		}
		slices.SortFunc(shown.Entries, func(a, b view.Entry) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
		v.Chapters = append(v.Chapters, shown)
	}
	return v
}

// chapter is how one topic is listed, in no order, and told.
type chapter struct {
	title   string
	entries func(*def.Content) iter.Seq[*def.Entry]
	page    func(*def.Content, def.ID) view.Entry
}

var chapters = [...]chapter{
	view.TopicCards:     chapterOf("Cards", func(c *def.Content) def.Table[def.Card] { return c.Cards }, cardPage),
	view.TopicParts:     chapterOf("Parts", func(c *def.Content) def.Table[def.Part] { return c.Parts }, partPage),
	view.TopicEnemies:   chapterOf("Enemies", func(c *def.Content) def.Table[def.Enemy] { return c.Enemies }, enemyPage),
	view.TopicGear:      chapterOf("Gear", func(c *def.Content) def.Table[def.Gear] { return c.Gear }, gearPage),
	view.TopicValuables: chapterOf("Valuables", func(c *def.Content) def.Table[def.Valuable] { return c.Valuables }, valuablePage),
	view.TopicRelics:    chapterOf("Relics", func(c *def.Content) def.Table[def.Relic] { return c.Relics }, relicPage),
	view.TopicBoons:     chapterOf("Boons", func(c *def.Content) def.Table[def.Boon] { return c.Boons }, boonPage),
	view.TopicStatuses:  chapterOf("Statuses", func(c *def.Content) def.Table[def.Status] { return c.Statuses }, statusPage),
	view.TopicBuffs:     chapterOf("Buffs", func(c *def.Content) def.Table[def.Buff] { return c.Buffs }, buffPage),
	view.TopicTerrain:   chapterOf("Terrain", func(c *def.Content) def.Table[def.Terrain] { return c.Terrains }, terrainPage),
	view.TopicEvents:    chapterOf("Events", func(c *def.Content) def.Table[def.Event] { return c.Events }, eventPage),
	view.TopicLines:     chapterOf("Story", func(c *def.Content) def.Table[def.Line] { return c.Lines }, linePage),
}

// headed is a pointer to any kind of definition.
type headed[T any] interface {
	*T
	Head() *def.Entry
}

func chapterOf[T any, P headed[T]](title string, table func(*def.Content) def.Table[T], page func(*def.Content, P) view.Entry) chapter {
	return chapter{
		title: title,
		page:  func(c *def.Content, id def.ID) view.Entry { return page(c, table(c)[id]) },
		entries: func(c *def.Content) iter.Seq[*def.Entry] {
			return func(yield func(*def.Entry) bool) {
				for _, entry := range table(c) {
					if !yield(P(entry).Head()) {
						return
					}
				}
			}
		},
	}
}

func cardPage(_ *def.Content, card *def.Card) view.Entry {
	v := viewof.Card(card, nil)
	page := view.Entry{
		Kind: fmt.Sprintf("%s %s, %s", card.Rarity.Title(), card.Type.Noun(), v.Price()), Rarity: card.Rarity, Card: &v,
		Lines: []string{v.Text, labelled("Aim", v.Aim), labelled("Signature of", v.Signature)},
	}
	terms := slices.Clone(v.Terms)
	if plus := card.Upgraded; plus != nil {
		page.Upgrade = new(viewof.Card(plus, nil))
		page.Lines = append(page.Lines, labelled("Upgraded, for "+viewof.Card(plus, nil).Price(), effect.CardText(plus, nil)))
		if aim := effect.AimText(plus); aim != v.Aim {
			page.Lines = append(page.Lines, labelled("Upgraded aim", aim))
		}
		for _, term := range page.Upgrade.Terms {
			if !slices.Contains(v.Terms, term) {
				terms = append(terms, term)
			}
		}
	}
	page.Lines = append(page.Lines, termLines(terms)...)
	return page
}

func partPage(c *def.Content, part *def.Part) view.Entry {
	v := viewof.Part(c, def.Piece{Part: part, Rarity: part.Rarity})
	page := view.Entry{Kind: fmt.Sprintf("%s %s", part.Rarity.Title(), phrase.Upper(part.Slot.String())), Rarity: part.Rarity, Lines: []string{v.Text}}
	page.Part = new(part.Slot)
	if v.Card != nil {
		page.Lines = append(page.Lines, labelled("Brings "+v.Card.Name, v.Card.Text))
	}
	page.Lines = append(page.Lines, termLines(v.Tags)...)
	return page
}

func enemyPage(_ *def.Content, e *def.Enemy) view.Entry {
	page := view.Entry{Kind: fmt.Sprintf("%d health, speed %d", e.Health, e.Speed), Look: viewof.Look(e), Lines: []string{viewof.Enemy(e, 0)}}
	if e.Ally {
		page.Kind, page.Lines = "Ally, "+page.Kind, []string{effect.AllyText(e)}
		return page
	}
	if e.Boss {
		page.Kind = "Boss, " + page.Kind
	}
	for i := range e.Moves {
		if line := moveLine(&e.Moves[i]); !slices.Contains(page.Lines, line) {
			page.Lines = append(page.Lines, line)
		}
	}
	return page
}

func moveLine(m *def.Move) string {
	var deed string
	switch {
	case m.Kind == def.Aimed && m.Damage > 0:
		deed = fmt.Sprintf("Aims at %s, for %d.", viewof.ShapeText(m.Shape, m.Range), m.Damage)
	case m.Kind == def.Aimed:
		deed = fmt.Sprintf("Aims at %s.", viewof.ShapeText(m.Shape, m.Range))
	case m.Kind == def.Melee && m.Damage > 0:
		deed = fmt.Sprintf("Strikes for %d.", m.Damage)
	}
	name := phrase.Upper(cmp.Or(m.Name, m.Kind.String()))
	if m.Cycle > 0 {
		name += fmt.Sprintf(" (cycle %d)", m.Cycle)
	}
	return labelled(name, cmp.Or(strings.TrimSpace(deed+" "+effect.MoveText(m)), "Does no harm."))
}

func gearPage(_ *def.Content, gear *def.Gear) view.Entry {
	page := view.Entry{Kind: fmt.Sprintf("%s %s, worth %d", gear.Rarity.Title(), gear.Slot, gear.Price), Rarity: gear.Rarity, Gear: new(gear.Slot)}
	page.Lines = []string{viewof.Gear(gear, 1).Text}
	for i, price := range gear.Blueprints {
		page.Lines = append(page.Lines, labelled(fmt.Sprintf("Level %d, for %d Gold", i+2, price), viewof.Gear(gear, i+2).Text))
	}
	return page
}

func valuablePage(_ *def.Content, v *def.Valuable) view.Entry {
	line := fmt.Sprintf("Banks %d Gold, times the Depth Bonus.", v.Price)
	return view.Entry{Kind: v.Rarity.Title() + " valuable", Rarity: v.Rarity, Lines: []string{line}}
}

func relicPage(_ *def.Content, r *def.Relic) view.Entry {
	v := viewof.Relic(r)
	page := view.Entry{Kind: r.Rarity.Title() + " relic", Rarity: r.Rarity, Look: v.Look, Lines: []string{v.Text}}
	if r.Drawback {
		page.Kind += ", with a drawback"
	}
	return page
}

func boonPage(_ *def.Content, b *def.Boon) view.Entry {
	return view.Entry{
		Kind:  phrase.Upper(b.Family.String()) + " boon",
		Lines: []string{effect.RunText(b.Effects), viewof.Held(def.Held{Passive: &b.Passive, Rank: 1}).Text},
	}
}

func statusPage(_ *def.Content, s *def.Status) view.Entry {
	page := view.Entry{Kind: "Status", Lines: []string{viewof.Status(s, 0, false).Text}}
	if s.Harmful {
		page.Kind = "Harmful status"
	}
	return page
}

func buffPage(_ *def.Content, b *def.Buff) view.Entry {
	page := view.Entry{Kind: "Buff", Lines: []string{viewof.Held(def.Held{Passive: &b.Passive, Rank: 1}).Text}}
	if b.Harmful {
		page.Kind = "Debuff"
	}
	return page
}

func terrainPage(_ *def.Content, t *def.Terrain) view.Entry {
	return view.Entry{Kind: "Terrain", Look: view.Look{Glyph: t.Glyph, Letter: t.Letter, Colour: t.Colour}, Lines: []string{effect.TerrainText(t)}}
}

func eventPage(_ *def.Content, e *def.Event) view.Entry {
	page := view.Entry{Kind: "Event", Look: view.Look{Art: e.Art}, Lines: []string{strings.Join(strings.Fields(e.Scene), " ")}}
	for _, option := range e.Options {
		page.Lines = append(page.Lines, labelled(option.Label, cmp.Or(effect.RunText(option.Effects), "Nothing happens.")))
	}
	return page
}

func linePage(_ *def.Content, l *def.Line) view.Entry {
	return view.Entry{Kind: fmt.Sprintf("%s, above floor %d", l.Biome.Name, l.Floor)}
}

func termLines(terms []view.Term) (lines []string) {
	for _, t := range terms {
		lines = append(lines, labelled(t.Name, t.Text))
	}
	return lines
}

// labelled puts a label before a text, if there is one.
func labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + ": " + text
}
