package menu

import (
	"fmt"

	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
)

// SlotSummary says where a slot would resume, in a word or two and in a sentence, or else why it would not.
func SlotSummary(slot host.Slot) (where, sentence string) {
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
	if err := ctx.Host.Open(name); host.Restorable(err) {
		page.Confirm(ctx, present.Restore(err), func() { ctx.Enter(present.OpenRestored(ctx.Host, name)) })
	} else {
		ctx.Enter(err)
	}
}

// OfferMods asks whether a slot is to have the mods that it lacks. Declining has the label no.
func OfferMods(ctx *screen.Context, slot string, mods []string, no string) {
	q := present.AddMods(ctx.Host, slot, mods)
	q.No = no
	page.Confirm(ctx, q, func() {
		err := ctx.Host.AddMods(slot)
		ctx.Restart()
		ctx.Failed(err)
	})
}

// RepairProfile says why the profile could not be read, and offers the ways out that there are.
func RepairProfile(ctx *screen.Context) {
	h, err := ctx.Host, ctx.Host.ProfileErr()
	answers := []screen.Answer{{Label: "Not now"}}
	if host.Restorable(err) {
		answers = append(answers, screen.Answer{Label: "Previous copy", Do: func() { ctx.Enter(h.RestoreProfile()) }})
	}
	answers = append(answers, screen.Answer{Label: "Start afresh", Do: func() { ctx.Enter(h.ResetProfile()) }})
	ctx.Ask("Profile: "+present.FaultOf(err).Name, err.Error()+".\n\n"+present.AboutProfile, answers...)
}
