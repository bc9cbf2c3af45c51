package example

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// usualTargets are the characters that a card is played at, unless the example names one.
var usualTargets = [...]string{def.TargetEnemy: "a", def.TargetTower: "1", def.TargetUnit: "a1", def.TargetTile: "*", def.TargetWall: "#", def.TargetAnywhere: "*a"}

func (t *trial) actions() []string {
	switch {
	case t.Do != nil:
		return t.Do
	case t.card != nil:
		return []string{"play"}
	default:
		return []string{"end"}
	}
}

func (t *trial) do(action string) error {
	c, err := t.command(action)
	if err != nil {
		return err
	}
	if err := t.battle.Apply(c, &t.log); err != nil {
		return err
	}
	return t.release()
}

func (t *trial) command(action string) (c command.Command, err error) {
	verb, rest, _ := strings.Cut(strings.TrimSpace(action), " ")
	c.Do = map[string]command.Do{
		"play": command.Play, "end": command.EndTurn, "step": command.Step, "dash": command.Dash, "build": command.Build,
		"upgrade": command.Upgrade, "scrap": command.Scrap, "salve": command.Drink, "choose": command.Choose,
	}[verb]
	switch rest = strings.TrimSpace(rest); c.Do {
	case command.None:
		err = errors.New("expected play, end, step, dash, build, upgrade, scrap, salve or choose")
	case command.Play:
		return t.play(strings.Fields(rest))
	case command.Step, command.Dash:
		err = c.Dir.UnmarshalText([]byte(rest))
	case command.Build, command.Upgrade, command.Scrap:
		c.At, err = t.locate(rest)
	case command.Choose:
		if c.Index, err = strconv.Atoi(rest); err != nil {
			err = errors.New("expected the number of an option, from 1")
		}
		c.Index--
	default:
		if rest != "" {
			err = fmt.Errorf("nothing follows %q", verb)
		}
	}
	return c, err
}

// play reads "[CARD] [PLACE]".
func (t *trial) play(words []string) (c command.Command, err error) {
	var id def.ID
	if len(words) > 0 && len(words[0]) > 1 && !strings.Contains(words[0], ",") {
		id, words = def.ID(words[0]), words[1:]
		if i := slices.IndexFunc(t.Cards, func(c *def.Card) bool { return c.Is(id) }); i >= 0 {
			id = t.Cards[i].ID
		}
	} else if t.card != nil {
		id = t.card.ID
	}
	hand := t.battle.View().Hand
	c = command.Command{Do: command.Play, Index: slices.IndexFunc(hand, func(c view.Card) bool { return c.ID == id })}
	switch {
	case c.Index < 0:
		return c, fmt.Errorf("there is no card %q in the hand; name one after play, and deal it with cards = [...]", id)
	case len(words) > 1:
		return c, errors.New("expected play [CARD] [PLACE]")
	case len(words) == 0 && hand[c.Index].Target == def.TargetAlly:
		words = []string{string(ally)}
	case len(words) == 0:
		words = []string{t.board.first(usualTargets[hand[c.Index].Target])}
	}
	c.At, err = t.locate(words[0])
	return c, err
}

// locate returns where a unit stands now, or else the tile of that name.
func (t *trial) locate(name string) (def.Pos, error) {
	if len(name) == 1 {
		if u := t.battle.View().Unit(t.units[rune(name[0])]); u != nil {
			return u.At, nil
		}
	}
	return t.board.tile(name)
}
