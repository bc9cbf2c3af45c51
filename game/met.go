package game

import (
	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/view"
)

// seenNames is the names of what one view shows, by topic.
type seenNames map[view.Topic]map[string]bool

// meet notes for the Compendium all that a view shows.
func (p *Player) meet(c *def.Content, v *view.View) {
	seen := seenNames{}
	seen.onRun(v.Run)
	seen.onBoard(v.Battle)
	seen.onOffer(v)
	for topic, chapter := range chapters {
		topic := view.Topic(topic)
		for entry := range chapter.entries(c) {
			if seen[topic][entry.Name] && !p.profile.HasMet(topic, entry) {
				p.edit(func(profile *progress.Profile) { profile.Meet(topic, entry.ID) })
			}
		}
	}
}

func (s seenNames) add(topic view.Topic, name string) {
	if s[topic] == nil {
		s[topic] = map[string]bool{}
	}
	s[topic][name] = true
}

func (s seenNames) terms(topic view.Topic, terms []view.Term) {
	for _, t := range terms {
		s.add(topic, t.Name)
	}
}

func (s seenNames) cards(cards ...view.Card) {
	for _, card := range cards {
		name := card.Name
		if card.Def != nil && card.Def.Plus {
			name = name[:len(name)-len("+")]
		}
		s.add(view.TopicCards, name)
		s.terms(view.TopicStatuses, card.Terms)
		s.terms(view.TopicTerrain, card.Terms)
	}
}

func (s seenNames) parts(parts ...*view.Part) {
	for _, part := range parts {
		if part != nil {
			s.add(view.TopicParts, part.Name)
		}
	}
}

func (s seenNames) finds(finds []view.Find) {
	for _, find := range finds {
		if find.Slot != nil {
			s.add(view.TopicGear, find.Name)
		} else {
			s.add(view.TopicValuables, find.Name)
		}
	}
}

func (s seenNames) relics(relics ...view.Relic) {
	for _, relic := range relics {
		s.add(view.TopicRelics, relic.Name)
	}
}

func (s seenNames) onRun(r *view.Run) {
	if r == nil {
		return
	}
	s.cards(r.Deck...)
	s.parts(r.Inventory...)
	for _, design := range r.Designs {
		s.parts(design.Parts[:]...)
	}
	for i := range r.Repository {
		s.parts(&r.Repository[i])
	}
	s.finds(r.Finds)
	s.finds(r.Worn)
	s.relics(r.Relics...)
	s.terms(view.TopicBuffs, r.Buffs)
}

func (s seenNames) onBoard(b *view.Battle) {
	if b == nil {
		return
	}
	s.cards(b.Hand...)
	s.terms(view.TopicBuffs, b.Conditions)
	for _, terrain := range b.Terrain {
		s.add(view.TopicTerrain, terrain.Name)
	}
	for _, unit := range b.Units {
		if unit.Side == view.SideEnemy || unit.Role == view.RoleAlly {
			s.add(view.TopicEnemies, unit.Name)
		}
		s.terms(view.TopicStatuses, unit.Statuses)
	}
}

func (s seenNames) onOffer(v *view.View) {
	if v.Reward != nil {
		s.cards(v.Reward.Cards...)
	}
	if v.Relic != nil {
		s.relics(v.Relic.Relics...)
	}
	if v.Event != nil {
		s.add(view.TopicEvents, v.Event.Name)
	}
	if v.Boon != nil {
		if v.Boon.Line != nil {
			s.add(view.TopicLines, v.Boon.Line.Name)
		}
		for _, boon := range v.Boon.Boons {
			s.add(view.TopicBoons, boon.Name)
		}
	}
	if v.Shop != nil {
		for _, ware := range v.Shop.Stock {
			if ware.Relic != nil {
				s.relics(*ware.Relic)
			}
			if s.parts(ware.Part); ware.Card != nil {
				s.cards(*ware.Card)
			}
		}
	}
}
