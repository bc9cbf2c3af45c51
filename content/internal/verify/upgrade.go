package verify

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"lodefall/game/def"
	"lodefall/game/language"
)

// upgrade warns of an upgraded card that is in no way better than the card.
func (k *checker) upgrade(at key, c *def.Card) {
	plus := c.Upgraded
	further := c.Target != def.TargetNone && c.Range != 0 && (plus.Range == 0 || plus.Range > c.Range)
	eased := plus.Innate != c.Innate || plus.Fleeting != c.Fleeting || c.Upgrade.Hooks != nil
	if eased || plus.Cost < c.Cost || further || plus.Retain && !c.Retain || plus.Exhaust != c.Exhaust && (c.Exhaust || c.Type == def.CardCurse) {
		return
	}
	if !mayBeBetter(c.Effects, plus.Effects, k.rolesOf(site{Site: def.Site{Card: c}})) {
		k.warn(at, "the upgrade is no better than the card: %q becomes %q", language.CardText(c), language.CardText(plus))
	}
}

// levels warns of a level of gear or a skill that is sold, and does what the one before it did.
func (k *checker) levels(at key, p *def.Passive, top int) {
	before := ""
	for level := 1; level <= top; level++ {
		text := language.DiverText(p, level)
		if level > 1 && text == before {
			k.warn(at, "level %d is no better than level %d: both read %q", level, level-1, text)
			return
		}
		before = text
	}
}

// mayBeBetter reports whether a script improves on another anywhere. Only numbers
// can be judged, so it takes any other change for an improvement.
func mayBeBetter(before, after def.Script, c roles) bool {
	old, changed := flatten(before, c), flatten(after, c)
	return !slices.EqualFunc(old, changed, func(a, b placedEffect) bool {
		if a.at != b.at || !sameButForNumbers(a.Effect, b.Effect) {
			return false
		}
		more, moreEach := b.Amount-a.Amount, b.Plus-a.Plus
		if wanted := a.wanted(); wanted != 0 {
			return more*wanted <= 0 && moreEach*wanted <= 0
		}
		return more == 0 && moreEach == 0
	})
}

// placedEffect is an effect where it stands in a card.
type placedEffect struct {
	*def.Effect
	at    key
	roles roles
}

func flatten(script def.Script, c roles) (all []placedEffect) {
	c.walk("", script, func(at key, e *def.Effect, c roles) { all = append(all, placedEffect{e, at, c}) })
	return all
}

// wanted is 1 if the player wants more of the effect, -1 if less, and 0 if that depends.
func (p placedEffect) wanted() int {
	sign := 0
	switch {
	case language.Is(p.Effect, def.GivesStatus) && p.Status.Harmful, language.Is(p.Effect, def.GivesCard) && p.Card.Type == def.CardCurse, language.Is(p.Effect, def.Harms):
		sign = -1
	case language.Is(p.Effect, def.Helps|def.GivesStatus|def.GivesCard):
		sign = 1
	}
	switch units := p.roles.picks(p.Effect) & suitedUnits(p.Do); {
	case units == def.EnemyUnit:
		return -sign
	case units&def.EnemyUnit != 0, language.Is(p.Effect, def.Moves):
		return 0
	default:
		return sign
	}
}

func sameButForNumbers(a, b *def.Effect) bool {
	other := maps.Collect(fields(b))
	for name, value := range fields(a) {
		if name != "if" && name != "type" && value.Kind() == reflect.Pointer && !value.Equal(other[name]) {
			return false // they name different entries
		}
	}
	sameIf := func(a, b *def.Condition) bool { return a == b || a != nil && b != nil && *a == *b }
	return a.Do == b.Do && a.Per == b.Per && cmp.Or(a.Every, 1) == cmp.Or(b.Every, 1) &&
		language.Whom(a) == language.Whom(b) && a.Within == b.Within && a.Around == b.Around && sameIf(a.If, b.If) &&
		a.Pile == b.Pile && a.Top == b.Top && a.UpTo == b.UpTo && reflect.DeepEqual(a.Type, b.Type) &&
		slices.EqualFunc(a.Options, b.Options, func(a, b def.Option) bool { return sameIf(a.If, b.If) })
}
