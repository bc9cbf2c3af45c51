package effect

import (
	"cmp"
	"fmt"
	"strings"

	"lodefall/game/def"
)

// These name the units in a generated sentence, and say what must hold of them.

// object names whom the effect happens to, or nobody where that goes without saying.
func (w wording) object() string {
	switch {
	case w.targetOmitted():
		return ""
	case w.sameGroup():
		return "them"
	default:
		return w.noun()
	}
}

// targetOmitted reports whether the sentence leaves out the enemy that a card is aimed at.
func (w wording) targetOmitted() bool {
	return w.aim == def.TargetEnemy && Whom(w.Effect) == def.ToTarget && verbs[w.Do].omitsTarget
}

// sameGroup reports whether the last effect picked the same group, and left it where it was.
func (w wording) sameGroup() bool {
	return w.before != nil && w.many() && !Is(w.before, def.Moves) && w.sameNoun()
}

func (w wording) sameNoun() bool {
	return wording{Effect: w.before, voice: w.voice}.noun() == wording{Effect: w.Effect, voice: w.voice}.noun()
}

// many reports whether the effect can pick more than one unit.
func (w wording) many() bool {
	return !Whom(w.Effect).Single() && !Whom(w.Effect).Nearest()
}

// filters reports whether the condition chooses among a group, and so is told with its name.
func (w wording) filters() bool {
	return w.If != nil && w.If.Is != def.IsAtLeast && w.If.Is != def.IsCard && w.If.And == nil && !Is(w.Effect, def.Forks) && w.many()
}

// onDiver reports whether the effect happens to the diver.
func (w wording) onDiver() bool { return w.noun() == you }

// onSpeaker reports whether the effect happens to the speaker, and so needs no object.
func (w wording) onSpeaker() bool { return Whom(w.Effect) == def.ToSelf || w.noun() == w.self }

// subject names whom the effect's condition is about.
func (w wording) subject() string {
	switch who := Whom(w.Effect); {
	case w.onDiver():
		return you
	case who == def.ToDefault || who == def.ToTarget && (Is(w.Effect, def.Forks) || w.aim != def.TargetNone && w.aim.Units() == 0):
		return w.defaultSubject()
	default:
		return it
	}
}

func (w wording) noun() string {
	switch Whom(w.Effect) {
	case def.ToDefault:
		return ""
	case def.ToTarget:
		return w.target
	case def.ToSelf:
		return w.self
	case def.ToSource:
		return cmp.Or(w.source, theTower)
	case def.ToDiver:
		return you
	case def.ToEnemies:
		return w.group("foes", "")
	case def.ToTowers:
		return w.group("towers", "")
	case def.ToKin:
		return w.narrow("each "+cmp.Or(w.kin, "like tower"), w.place())
	case def.ToAllies:
		return w.group(either(w.self == you, "towers and allies", "allies"), "")
	case def.ToSummoned:
		return w.group(either(w.self == you, "allies", "your allies"), "")
	case def.ToOthers:
		return w.group("other units", "")
	case def.ToLine:
		return w.group("foes", " in the line")
	case def.ToReached:
		return w.group("foes", " in "+w.reach())
	case def.ToNearestEnemy:
		return w.nearest("foe")
	default:
		return w.nearest("tower")
	}
}

func (w wording) reach() string {
	switch {
	case w.self != you, w.aim == def.TargetTower:
		return "its reach"
	case w.kin != "":
		return w.kin + " reach"
	default:
		return "tower reach"
	}
}

func (w wording) nearest(name string) string {
	if centre := w.centre(); centre != "" && w.Within == 0 {
		return "the " + name + " nearest " + centre
	}
	return "the nearest " + name + w.place()
}

func (w wording) group(name, where string) string {
	switch {
	case w.Within == 1 && w.centre() == "":
		return w.narrow(strings.Replace("adjacent "+name, "adjacent other", "other adjacent", 1), where)
	case w.Around == def.ToTarget && w.Within > 0 && w.before != nil && w.before.Do == w.Do && Whom(w.before) == def.ToTarget:
		return w.narrow("other "+name, where+w.place())
	case w.Within == 0 && where == "" && !w.filters():
		return "all " + name + w.place()
	default:
		return w.narrow(name, where+w.place())
	}
}

// narrow adds to a group's name where it stands, and what the condition asks of it.
func (w wording) narrow(name, where string) string {
	if !w.filters() {
		return name + where
	}
	c, t := w.If, &tests[w.If.Is]
	switch state := t.phrase(c); {
	case t.has && c.Not:
		return name + where + " without " + state
	case t.has:
		return name + where + " with " + state
	case c.Not:
		return name + where + " not " + state
	case strings.Contains(state+name, " "):
		return name + where + " if " + state
	default:
		return state + " " + name + where
	}
}

// centre names what distances are counted from, unless that is the speaker.
func (w wording) centre() string {
	switch {
	case w.Around == def.ToTarget && w.target != w.self:
		return w.target
	case w.Around == def.ToDiver && w.self != you:
		return you
	case w.Around == def.ToSource && w.source != w.self:
		return cmp.Or(w.source, theTower)
	default:
		return ""
	}
}

func (w wording) place() string {
	switch centre := w.centre(); {
	case w.Within == 0 && centre != "" && w.Around == def.ToTarget && w.many() && !Is(w.Effect, def.Shoves):
		return " except " + centre
	case w.Within == 0:
		return ""
	case blasts(w.Effect) && w.Within == 1:
		return " on or beside it"
	case centre == "" || blasts(w.Effect):
		return fmt.Sprintf(" within %d", w.Within)
	case w.Within == 1:
		return " beside " + centre
	default:
		return fmt.Sprintf(" within %d of %s", w.Within, centre)
	}
}

// distance says how near a single unit must be.
func (w wording) distance() string {
	if w.Within == 0 || !Whom(w.Effect).Single() {
		return ""
	}
	return " (if" + w.place() + ")"
}
