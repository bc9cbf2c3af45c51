package effect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoDiscard, takesCards(cardTaking{def.PileDiscard, "discard"}, verb{
	about: "Discards cards from a pile, by default the hand: so many, which the player picks, or with no amount all. Then runs for each. " +
		"Outside the player's phase it waits, as a choice does.",
	raises: []def.Trigger{def.OnDiscard},
}))

var _ = define(def.DoExhaust, takesCards(cardTaking{def.PileExhausted, "exhaust"}, verb{
	about: "Like discard, but the cards are gone for the floor.", traits: def.Exhausts,
}))

var _ = define(def.DoFetch, takesCards(cardTaking{def.PileHand, "take"}, verb{
	about: "Like discard, but the cards come into the hand. Of the exhausted, powers and cards that earn something stay gone.",
	needs: keys("pile"), traits: def.Helps,
	sign: view.SignCard,
}))

// cardTaking is where a verb puts the cards that it takes from a pile, and its word for that.
type cardTaking struct {
	to   def.Pile
	word string
}

// takesCards completes the entry of such a verb.
func takesCards(t cardTaking, v verb) verb {
	v.takesCards, v.traits = t, v.traits|def.Unsigned|def.Asks
	v.takes = slices.DeleteFunc(keys("amount", "pile", "type", "top", "up_to", "then"), func(key string) bool { return slices.Contains(v.needs, key) })
	v.sentence, v.inBattle = saysTaking, func(a action, u *state.Unit) { a.takeCards(u) }
	v.check = func(e *def.Effect) (key, fault string) {
		switch {
		case e.Top > 0 && e.Pile != def.PileDraw:
			return "top", `only the draw pile has a top: add pile = "draw"`
		case e.Pile == t.to && t.to != def.PileHand:
			return "pile", "the cards are there already"
		case e.Pile == def.PileExhausted && t.to != def.PileHand:
			return "pile", `only "fetch" brings back an exhausted card`
		default:
			return "", ""
		}
	}
	return v
}

func takesAll(e *def.Effect) bool { return e.Amount == 0 && e.Plus == 0 }

// takeCards asks for the next card, or takes those that are left if there is nothing to choose.
func (a action) takeCards(u *state.Unit) {
	if a.frame.Picks == 0 {
		if a.deferred() {
			return
		}
		const all = 999
		if a.frame.Picks = max(either(takesAll(a.e), all, a.amount(u)), 0); a.frame.Picks == 0 {
			return
		}
		if a.blind() {
			a.takeBlind()
			return
		}
		if a.e.Top > 0 {
			a.Look(a.e.Top)
		}
	}
	cards := a.candidates()
	if n := a.room(); n > 0 && len(cards) > 0 && (a.e.UpTo || n < len(cards) && len(distinct(cards)) > 1) {
		a.Hold = view.HoldChoice
		return
	}
	for _, c := range cards[:min(a.room(), len(cards))] {
		a.takeCard(c)
	}
}

// room returns how many more cards the effect can take.
func (a action) room() int {
	if verbs[a.e.Do].takesCards.to == def.PileHand {
		return max(min(a.frame.Picks, a.HandRoom()), 0)
	}
	return a.frame.Picks
}

// candidates returns the cards that the effect can take, in an order that tells nothing of the draw pile's.
func (a action) candidates() []*def.Card {
	pile := a.Pile(a.e.Pile)
	if a.e.Top > 0 {
		pile = pile[:min(a.Seen, len(pile))]
	}
	cards := slices.DeleteFunc(slices.Clone(pile), func(c *def.Card) bool {
		return !ofType(c, a.e.Type) || a.e.Pile == def.PileExhausted && (c.Type == def.CardPower || Earns(c.Effects))
	})
	if a.e.Pile != def.PileHand && a.e.Top == 0 {
		slices.SortFunc(cards, func(a, b *def.Card) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	}
	return cards
}

func ofType(c *def.Card, t *def.CardType) bool { return t == nil || c != nil && c.Type == *t }

func distinct(cards []*def.Card) (out []*def.Card) {
	for _, c := range cards {
		if !slices.Contains(out, c) {
			out = append(out, c)
		}
	}
	return out
}

func (a action) takeCard(c *def.Card) {
	frame := a.nested(a.e.Then)
	frame.About = c
	a.Queue(frame)
	a.MoveCard(c, a.e.Pile, verbs[a.e.Do].takesCards.to)
}

// blind reports whether this is a fork that does not know which cards there are to take.
func (a action) blind() bool {
	switch a.e.Pile {
	case def.PileExhausted:
		return false
	case def.PileDiscard:
		return a.Fork.Unseen > len(a.Draw) // they would have been shuffled away
	default:
		return a.Fork.Unseen > 0 || a.Fork.Hidden && a.e.Top > 0
	}
}

// takeBlind takes cards without asking: from the hand those that were drawn, and then the others.
func (a action) takeBlind() {
	a.Revealed = true
	unseen, known := max(min(cmp.Or(a.e.Top, len(a.Draw)), len(a.Draw)+len(a.Discard)-a.Fork.Unseen), 0), []*def.Card(nil)
	if a.e.Pile == def.PileHand {
		unseen, known = a.Fork.Unseen, a.candidates()
	}
	cards := append(make([]*def.Card, unseen), known...)
	for _, c := range cards[:min(a.room(), len(cards))] {
		a.takeCard(c)
	}
}

var pileNames = [...]string{def.PileHand: "hand", def.PileDiscard: "discards", def.PileDraw: "draw pile", def.PileExhausted: "exhausted cards"}

// cardNoun names cards of a type, or with nil of any.
func cardNoun(t *def.CardType) string {
	switch {
	case t == nil:
		return "card(s)"
	case *t == def.CardTower:
		return "tower card(s)"
	default:
		return t.Noun() + "(s)"
	}
}

// someCards returns such as "an attack" or "2 cards".
func someCards(n int, t *def.CardType) string {
	noun := phrase.Plural(cardNoun(t), n)
	if n == 1 {
		return article(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

func saysTaking(w wording) string {
	n, per := w.figures()
	which, from := either(w.UpTo && n > 1, "up to ", "")+someCards(n, w.Type)+per, ""
	switch {
	case takesAll(w.Effect) && w.Type == nil && !w.UpTo && w.Top == 0:
		which = "your " + pileNames[w.Pile]
	case takesAll(w.Effect):
		which = either(w.UpTo, "any ", "all ") + phrase.Plural(cardNoun(w.Type), 0)
		fallthrough
	default:
		from = either(w.Pile == def.PileHand || w.Top > 0, "", " from your "+pileNames[w.Pile])
	}
	text := either(w.UpTo && n == 1, "you may ", "") + verbs[w.Do].takesCards.word + " " + which + from
	if w.Top > 0 {
		text = fmt.Sprintf("look at your next %s and %s", phrase.Count(w.Top, "card"), text)
	}
	if text += w.requirement(" "); len(w.Then) > 0 {
		text += either(n == 1 && per == "", ", and if you do: ", ", and for each: ") + w.inline(w.Then)
	}
	return text
}
