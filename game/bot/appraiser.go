package bot

import (
	"slices"
	"sync"

	"lodefall/game"
	"lodefall/game/def"
)

// Appraiser says what the things of one content are worth to one kit, in health a battle. It takes
// a value from the weights, and probes for one that is missing or stale. It is safe for concurrent use.
type Appraiser struct {
	weights *Weights
	content *def.Content
	kit     *def.Kit
	catalogue
	// bouts are played on first need, for the probes.
	bouts [mostBouts]func() *bout
	// So are walks, which hold no relic.
	walks [walkovers]func() float64
	// One that is hasty takes every value from the weights as it is.
	hasty bool
}

// appraisers holds those of the contents last played, the latest first.
type appraisers struct {
	sync.Mutex
	recent []*Appraiser
}

// Appraiser returns the appraiser of some content for its first kit.
func (w *Weights) Appraiser(c *def.Content) *Appraiser { return w.KitAppraiser(c, c.Campaign.Kits[0]) }

// KitAppraiser returns the appraiser of some content for a kit, which all bots with these weights share.
func (w *Weights) KitAppraiser(c *def.Content, kit *def.Kit) *Appraiser {
	const kept = 40
	all := &w.appraisers
	all.Lock()
	defer all.Unlock()
	if i := slices.IndexFunc(all.recent, func(a *Appraiser) bool { return a.content == c && a.kit == kit }); i >= 0 {
		return all.recent[i]
	}
	a := &Appraiser{weights: w, content: c, kit: kit, catalogue: newCatalogue(c)}
	for i := range a.bouts {
		a.bouts[i] = sync.OnceValue(func() *bout { return a.playBout(i) })
	}
	for i := range a.walks {
		a.walks[i] = sync.OnceValue(func() float64 { return a.walk(i, nil) })
	}
	all.recent = append([]*Appraiser{a}, all.recent[:min(len(all.recent), kept-1)]...)
	return a
}

// Entries lists all that has a value. It must not be changed.
func (a *Appraiser) Entries() []*Entry { return a.entries }

// Passives lists those that a diver can come to hold, each at its top rank. It must not be changed.
func (a *Appraiser) Passives() []def.Held { return a.held }

// Value returns what an entry is worth. One that has changed, or is used with another kit than its home, keeps
// what was learnt of it, and moves by as much as its probe has.
func (a *Appraiser) Value(e *Entry) float64 {
	if a.hasty {
		return a.weights.Values[e.Name].Health
	}
	e.once.Do(func() {
		learnt, known := a.weights.Values[e.Name]
		switch prior := a.weights.Priors[e.Sort]; {
		case !known:
			e.value = prior.Base + float64(prior.Slope*a.Probe(e))
		case a.kit != e.home || learnt.Fingerprint != e.Fingerprint():
			e.value = learnt.Health + float64(prior.Slope*(a.Probe(e)-learnt.Probe))
		default:
			e.value = learnt.Health
		}
	})
	return e.value
}

// AtHome returns an entry as it is to the kit that its value is learnt with, and that kit's appraiser.
func (a *Appraiser) AtHome(e *Entry) (*Appraiser, *Entry) {
	if e.home == a.kit {
		return a, e
	}
	home := a.weights.KitAppraiser(a.content, e.home)
	return home, home.entries[slices.Index(a.entries, e)]
}

// Term is told of an entry, and of how many times it counts.
type Term func(e *Entry, times float64)

func (t Term) add(e *Entry, times float64) {
	if e != nil && times != 0 {
		t(e, times)
	}
}

// Terms tells of the entries whose values add up to that of a deal with one design.
func (a *Appraiser) Terms(d *game.Deal, term Term) {
	a.deckTerms(d.Deck, term)
	a.designTerms(&d.Designs[0], term)
	a.heldTerms(d.Held, term)
}

// usualDeck is the size of the deck in which a card counts once. In a larger one it comes up less often.
const usualDeck = 16

func (a *Appraiser) deckTerms(deck []*def.Card, term Term) {
	times := usualDeck / float64(len(deck))
	for _, card := range deck {
		if term.add(a.cards[card], times); card.Plus {
			term.add(a.cards[a.content.Cards[card.ID]], times)
		}
	}
}

func (a *Appraiser) designTerms(d *design, term Term) {
	var buf [2 * def.SlotCount]*def.Tag
	tags := buf[:0]
	for slot, piece := range d {
		term.add(a.parts[piece.Part], 1)
		term.add(a.rarities[slot], float64(piece.Rarity))
		for _, tag := range piece.Part.Tags {
			if first := slices.Index(tags, tag); first >= 0 && slices.Contains(tags[first+1:], tag) {
				term.add(a.sets[&tag.Three], 1)
			} else if first >= 0 {
				term.add(a.sets[&tag.Two], 1)
			}
			tags = append(tags, tag)
		}
	}
}

func (a *Appraiser) heldTerms(held []def.Held, term Term) {
	for _, h := range held {
		if e := a.ranks[h.Passive]; e != nil {
			term.add(a.passives[h.Passive], 1)
			term.add(e, float64(h.Rank-1))
		} else {
			term.add(a.passives[h.Passive], float64(h.Rank))
		}
	}
}

// into returns a Term that adds values up.
func (a *Appraiser) into(total *sum) Term {
	return func(e *Entry, times float64) { total.add(a.Value(e) * times) }
}

// Deck returns what a deck without signature cards is worth. Only differences between decks mean anything.
func (a *Appraiser) Deck(deck []*def.Card) float64 {
	var total sum
	a.deckTerms(deck, a.into(&total))
	return float64(total)
}

// Design returns what a complete design is worth, beside the average one.
func (a *Appraiser) Design(d [def.SlotCount]def.Piece) float64 {
	var total sum
	a.designTerms(&d, a.into(&total))
	return float64(total)
}

// onFile is into by the weights alone, for a fight, where a hint must not wait for probes. What is not there counts as average.
func (a *Appraiser) onFile(total *sum) Term {
	return func(e *Entry, times float64) { total.add(a.weights.Values[e.Name].Health * times) }
}

func (a *Appraiser) designOnFile(d design) float64 {
	var total sum
	a.designTerms(&d, a.onFile(&total))
	return float64(total)
}

func (a *Appraiser) deckOnFile(deck []*def.Card) float64 {
	var total sum
	a.deckTerms(deck, a.onFile(&total))
	return float64(total)
}

func (a *Appraiser) heldOnFile(held []def.Held) float64 {
	var total sum
	a.heldTerms(held, a.onFile(&total))
	return float64(total)
}

// Held returns what passives are worth in battle.
func (a *Appraiser) Held(held ...def.Held) float64 {
	var total sum
	a.heldTerms(held, a.into(&total))
	return float64(total)
}
