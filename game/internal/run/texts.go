package run

import (
	"slices"
	"strings"
	"sync"

	"lodefall/game/def"
	"lodefall/game/internal/show"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// shown keeps the texts of the diver's things, which are costly to write and
// seldom change. Copies of a run share it; one that changes a thing takes a new one.
type shown struct {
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
	boons, buffs, skills []view.Term
}

func (r *Run) texts() *texts {
	r.shown.once.Do(func() {
		t := &texts{finds: r.showFinds(), skills: mapped(r.skills(), func(k Known) view.Term { return show.Held(k.held()) })}
		r.writeDeck(t)
		r.writeParts(t)
		r.writePassives(t)
		r.shown.texts = t
	})
	return r.shown.texts
}

func (r *Run) writeDeck(t *texts) {
	deck, own := slices.Concat(r.deck, r.signatures()), len(r.deck)
	if e := r.here.encounter; e != nil && len(e.Deck) > 0 {
		deck, own = e.Deck, 0
	}
	t.deck, t.upgrades = show.Cards(deck), make([]*view.Card, len(deck))
	for i, card := range deck[:own] {
		if card.Upgraded != nil {
			t.upgrades[i] = new(show.Card(card.Upgraded, nil))
		}
	}
}

func (r *Run) writeParts(t *texts) {
	for i, design := range r.designs() {
		t.designs[i] = tower.Show(r.content, design, &r.outfit.stats)
		for slot, part := range t.designs[i].Parts {
			if part != nil {
				part.New = r.grid[i*def.SlotCount+slot].fresh
			}
		}
	}
	t.inventory, t.repository = make([]*view.Part, len(r.inventory)), mapped(r.repository, r.showItem)
	for i, it := range r.inventory {
		if it.Part != nil {
			t.inventory[i] = new(r.showItem(it))
		}
	}
}

func (r *Run) showItem(it item) view.Part {
	v := show.Part(r.content, it.Piece)
	v.New, v.Resale = it.fresh, r.resale(it)
	return v
}

func (r *Run) writePassives(t *texts) {
	for _, w := range r.wearing() {
		gear := show.Gear(w.Gear, w.Level)
		gear.Worn = true
		t.worn = append(t.worn, gear)
	}
	boons, buffs := union(nil, r.boons), union(nil, r.buffs)
	for i, held := range stacked(r.boons, boonHeld) {
		term := show.Held(held)
		term.Text = boonText(boons[i], term.Text)
		t.boons = append(t.boons, term)
	}
	for i, held := range stacked(r.buffs, buffHeld) {
		term := show.Held(held)
		term.Harmful = buffs[i].Harmful
		t.buffs = append(t.buffs, term)
	}
	t.buffs = append(t.buffs, Pressures(r.plan.Level)...)
}

// showBoon shows what one more copy of a boon gives. Its rank is the copies already held.
func (r *Run) showBoon(b *def.Boon) view.Boon {
	copies := len(filter(r.boons, func(held *def.Boon) bool { return held == b }))
	next := b.Passive
	if copies > 0 && b.Growth != nil {
		next.Stats = *b.Growth
	}
	text := show.Held(def.Held{Passive: &next, Rank: 1}).Text
	return view.Boon{Term: view.Term{Name: b.Name, Rank: copies, Text: boonText(b, text)}, Family: b.Family, Def: b}
}

func boonText(b *def.Boon, passive string) string {
	return strings.TrimSpace(b.Effects.Describe(def.RunVoice) + " " + passive)
}

func (r *Run) showFinds() []view.Find {
	var finds []view.Find
	for i, f := range r.finds() {
		v := f.Show()
		v.Pocketed = i < r.pocket()
		v.Worn = slices.Contains(r.worn, f.Gear) && slices.Index(r.finds(), f) == i
		finds = append(finds, v)
	}
	return finds
}
