package menu

import (
	"cmp"
	"fmt"
	"strings"

	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
)

// fault is why a file does not open, in a word, and what to do about it.
type fault struct{ name, advice string }

var faults = map[saves.Fault]fault{
	saves.Damaged:      {"Damaged", "The file is left as it is, and there is no good copy of it."},
	saves.Newer:        {"Newer version", "The file is untouched. Update Lodefall to open it."},
	saves.Unmigratable: {"Too old", "The file is untouched. The version that wrote it can open it."},
	saves.InUse:        {"In use", "It opens here as soon as the other game has left it."},
	saves.NeedsMod:     {"Needs a mod", "The file is untouched, and opens again when the mod is back."},
}

func faultOf(err error) fault {
	f := cmp.Or(faults[saves.FaultOf(err)], fault{"Unreadable", "The file is untouched."})
	if host.Restorable(err) {
		f.advice = "Restoring goes back one save, and keeps the damaged file."
	}
	return f
}

// Standing says where a slot would resume, in a word or two and in a sentence, or else why it would not.
func Standing(slot host.Slot) (where, sentence string) {
	switch fault := saves.FaultOf(slot.Err); {
	case fault == saves.NeedsMod:
		return "", slot.Name + " needs a mod that is missing or has changed."
	case fault == saves.InUse:
		return "", slot.Name + " is open in another game."
	case slot.Err != nil:
		return "", slot.Name + " could not be read."
	case slot.Diving:
		return fmt.Sprintf("Floor %d", slot.Floor), fmt.Sprintf("%s, on floor %d of %s.", slot.Name, slot.Floor, slot.Level)
	}
	return "Camp", slot.Name + ", at camp."
}

// Resume opens a slot, and offers the previous good copy of a damaged one.
func Resume(ctx *screen.Context, name string) {
	h := ctx.Host
	err := h.Open(name)
	if !host.Restorable(err) {
		ctx.Enter(err)
		return
	}
	restore := func() {
		err := h.Restore(name)
		if err == nil {
			err = h.Open(name)
		}
		ctx.Enter(err)
	}
	ctx.Ask("Damaged Save", err.Error()+".\n\n"+faultOf(err).advice,
		screen.Answer{Label: "Not now"}, screen.Answer{Label: "Use the previous copy", Do: restore})
}

// OfferMods asks whether a slot is to have the mods that it lacks. Declining has the label no.
func OfferMods(ctx *screen.Context, slot string, mods []string, no string) {
	h := ctx.Host
	add := func() {
		err := h.AddMods(slot)
		if ctx.Restart(); err != nil {
			ctx.Warn(err.Error())
		}
	}
	ctx.Ask("Add "+present.Count(len(mods), "Mod")+" to This Slot?",
		slot+" is played without "+strings.Join(mods, ", ")+".\n\n"+h.AddModsWarning(slot, mods)+" To try a mod, start a new slot.",
		screen.Answer{Label: no}, screen.Answer{Label: "Add for good", Do: add})
}

// MendProfile says why the profile could not be read, and offers the ways out that there are.
func MendProfile(ctx *screen.Context) {
	h, err := ctx.Host, ctx.Host.ProfileErr()
	answers := []screen.Answer{{Label: "Not now"}}
	if host.Restorable(err) {
		answers = append(answers, screen.Answer{Label: "Previous copy", Do: func() { ctx.Enter(h.RestoreProfile()) }})
	}
	answers = append(answers, screen.Answer{Label: "Start afresh", Do: func() { ctx.Enter(h.ResetProfile()) }})
	ctx.Ask("Profile: "+faultOf(err).name, err.Error()+".\n\n"+
		"The profile holds settings, achievements and statistics. Your slots play without it. Whatever you choose, its file is kept.", answers...)
}
