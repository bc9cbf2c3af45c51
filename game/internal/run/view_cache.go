package run

import (
	"slices"
	"strings"
	"sync"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/internal/viewof"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// viewCache keeps the texts of the diver's things, which are costly to write and
// seldom change. Copies of a run share it; one that changes a thing takes a new one.
type viewCache struct {
	once  sync.Once
	texts *texts
}

type texts struct {
	deck                 []view.Card
	upgrades             []*view.Card
	designs              [gridSize]view.Design
	inventory            []*view.Part
	repository           []view.Part
	finds, worn          []view.Find
	relics               []view.Relic
	boons, buffs, skills []view.Term
}

// textMemos keeps the text of each thing that a run has shown, so that changing one thing does not write them all again.
type textMemos struct {
	findTexts   viewof.Memo[progress.Find, view.Find]
	gearTexts   viewof.Memo[state.Worn, view.Find]
	prospects   viewof.Memo[int, prospect]
	designTexts viewof.Memo[designKey, view.Design]
}

type designKey struct {
	design tower.Parts
	diver  def.Stats
}

func (r *Run) showCard(card *def.Card) view.Card {
	v := viewof.Card(card, nil)
	v.Text = viewof.Grown(v.Text, r.Growth.Of(def.Address("card."+card.ID)))
	return v
}

func (r *Run) showPart(piece def.Piece) view.Part {
	return viewof.Part(r.content, piece)
}

func (f *fixed) showDesign(design tower.Parts, diver *def.Stats) view.Design {
	return f.designTexts.Get(designKey{design, *diver}, func() view.Design { return viewof.Design(f.content, design, diver) })
}

func (r *Run) texts() *texts {
	r.cache.once.Do(func() {
		t := &texts{finds: r.showFinds(), skills: lists.Map(r.skills(), func(s progress.Skill) view.Term { return viewof.Held(skillHeld(s)) })}
		r.writeDeck(t)
		r.writeParts(t)
		r.writePassives(t)
		r.cache.texts = t
	})
	return r.cache.texts
}

func (r *Run) writeDeck(t *texts) {
	deck, own := slices.Concat(r.Deck, r.signatures()), len(r.Deck)
	if e := r.here.Encounter; e != nil && len(e.Deck) > 0 {
		deck, own = e.Deck, 0
	}
	t.deck, t.upgrades = lists.Map(deck, r.showCard), make([]*view.Card, len(deck))
	for i, card := range deck[:own] {
		if card.Upgraded != nil {
			t.upgrades[i] = new(r.showCard(card.Upgraded))
		}
	}
}

func (r *Run) writeParts(t *texts) {
	for i, design := range r.designs() {
		t.designs[i] = r.showDesign(design, &r.passives.stats)
		for slot, part := range t.designs[i].Parts {
			if part != nil {
				own := *part
				own.New, t.designs[i].Parts[slot] = r.Grid[i*def.SlotCount+slot].New, &own
			}
		}
	}
	t.inventory, t.repository = make([]*view.Part, len(r.Inventory)), lists.Map(r.Repository, r.showItem)
	for i, it := range r.Inventory {
		if it.Part != nil {
			t.inventory[i] = new(r.showItem(it))
		}
	}
}

func (r *Run) showItem(it state.OwnedPart) view.Part {
	v := r.showPart(it.Piece)
	v.New, v.Resale = it.New, r.resale(it)
	return v
}

func (r *Run) writePassives(t *texts) {
	for _, w := range r.wearing() {
		gear := r.gearTexts.Get(w, func() view.Find { return viewof.Gear(w.Gear, w.Level.Int()) })
		gear.Worn = true
		t.worn = append(t.worn, gear)
	}
	t.relics = lists.Map(r.Relics, r.showRelic)
	t.boons = r.showBoons(r.Boons)
	buffs := union(nil, r.Buffs)
	for i, held := range stacked(r.Buffs, buffHeld) {
		term := viewof.Held(held)
		term.Harmful = buffs[i].Harmful
		t.buffs = append(t.buffs, term)
	}
	t.buffs = append(t.buffs, Pressures(r.plan.Level)...)
}

// showBoons shows each of the boons once, with its copies as its rank.
func (r *Run) showBoons(all []*def.Boon) (terms []view.Term) {
	boons := union(nil, all)
	for i, held := range stacked(all, boonHeld) {
		term := viewof.Held(held)
		term.Text = boonText(boons[i], term.Text)
		terms = append(terms, term)
	}
	return terms
}

// showBoon shows what one more copy of a boon gives. Its rank is the copies already held.
func (r *Run) showBoon(b *def.Boon) view.Boon {
	copies := lists.Count(r.Boons, func(held *def.Boon) bool { return held == b })
	text := viewof.Held(def.Held{Passive: nextCopy(b, r.Boons), Rank: 1}).Text
	return view.Boon{Term: view.Term{Name: b.Name, Rank: copies, Text: boonText(b, text)}, Family: b.Family, Def: b}
}

func boonText(b *def.Boon, passive string) string {
	return strings.TrimSpace(effect.RunText(b.Effects) + " " + passive)
}

func (r *Run) showFinds() []view.Find {
	finds := lists.Map(r.Attempt.Finds, r.showFind)
	for i, f := range r.Attempt.Finds {
		finds[i].Pocketed = i < r.pocket()
		finds[i].Worn = slices.Contains(r.Worn, f.Gear) && slices.Index(r.Attempt.Finds, f) == i
	}
	return finds
}

func (r *Run) showFind(f progress.Find) view.Find {
	return r.findTexts.Get(f, func() view.Find { return viewof.Find(f, progress.Level{}) })
}
