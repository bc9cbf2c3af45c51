package fight

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
)

// aim previews every command once, so that moving the cursor costs nothing.
func (f *fight) aim(base command.Command, cmds []command.Command) *aiming {
	m := &aiming{fight: f, base: base}
	for _, cmd := range cmds {
		after, err := f.ctx.Preview(cmd)
		if err != nil {
			continue
		}
		o := option{cmd: cmd, at: cmd.At, after: after.Battle, merit: Merit(after.Battle, cmd)}
		if cmd.Do == command.Dash && o.after != nil {
			o.at = o.after.Units[0].At
		}
		m.options = append(m.options, o)
	}
	slices.SortStableFunc(m.options, func(a, b option) int { return cmp.Compare(b.merit, a.merit) })
	return m
}

// indexed returns the legal commands of a kind for one card or design.
func (f *fight) indexed(do command.Do, index int) []command.Command {
	return slices.DeleteFunc(f.legal(do), func(cmd command.Command) bool { return cmd.Index != index })
}

// refusal returns why the game would not take a command.
func (f *fight) refusal(cmd command.Command) string {
	if _, err := f.ctx.Preview(cmd); err != nil {
		return err.Error()
	}
	return ""
}

// aimCard selects a card. One that cannot be played is selected too, to be read.
func (f *fight) aimCard(index int) {
	base := command.Command{Do: command.Play, Index: index}
	if index >= len(f.battle().Hand) || f.battle().Calm {
		f.ctx.Warn(f.refusal(base))
		return
	}
	m := f.aim(base, f.indexed(command.Play, index))
	if len(m.options) == 0 {
		m.refusal = cmp.Or(f.battle().Hand[index].Refusal, f.refusal(base))
	}
	m.start()
}

func (f *fight) firstAffordable() int {
	if builds := f.legal(command.Build); len(builds) > 0 {
		return builds[0].Index
	}
	return 0
}

func (f *fight) aimBuild(index int) {
	base := command.Command{Do: command.Build, Index: index, At: f.diver().At}
	if index >= len(f.battle().Designs) || f.battle().Calm {
		f.ctx.Warn(f.refusal(base))
		return
	}
	m := f.aim(base, f.indexed(command.Build, index))
	if len(m.options) == 0 {
		m.refusal = f.refusal(base)
	}
	m.start()
}

func (f *fight) aimDash() {
	base := command.Command{Do: command.Dash}
	if m := f.aim(base, f.legal(command.Dash)); len(m.options) > 0 {
		m.start()
	} else {
		f.ctx.Warn(f.refusal(base))
	}
}

// aimTower chooses a tower to upgrade or to scrap.
func (f *fight) aimTower(do command.Do) {
	m := f.aim(command.Command{Do: do}, f.legal(do))
	tower := slices.IndexFunc(f.battle().Units, func(u view.Unit) bool { return u.Tower != nil })
	switch {
	case len(m.options) > 0:
		m.start()
	case tower < 0:
		f.ctx.Warn("You have no tower yet")
	default:
		f.ctx.Warn(f.refusal(command.Command{Do: do, At: f.battle().Units[tower].At}))
	}
}
