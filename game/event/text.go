package event

import (
	"cmp"
	"fmt"
)

// String tells the event as one line of a log, or is empty if it is not worth one.
func (e Event) String() string {
	if e.Kind >= PathChosen {
		return e.ofRun()
	}
	if e.Unit != 0 {
		return e.ofUnit()
	}
	switch e.Kind {
	case TurnStarted:
		return fmt.Sprintf("Turn %d.", e.Amount)
	case Played:
		return "You play " + e.Name + "."
	case Laid:
		return e.Name + " is laid."
	case CoinChanged:
		return fmt.Sprintf("%+d %s.", e.Amount, cmp.Or(e.Name, "Coin"))
	case Won:
		return "The floor is won. The portal opens."
	case Opened:
		return "The " + e.Name + " opens."
	case PickedUp:
		return "You pick up " + e.Name + "."
	case LiftArrived:
		return "A lift has arrived."
	case LiftClosed:
		return "A lift has closed."
	case Boarding:
		return "You start to board the lift."
	case Undone:
		return "Undone."
	default:
		return e.Text
	}
}

func (e Event) ofUnit() string {
	// does agrees a verb with the unit.
	does := func(yours, its string) string {
		if e.Unit == Diver {
			return "You " + yours
		}
		return e.Name + " " + its
	}
	switch e.Kind {
	case Moved:
		if e.By == Diver {
			return "You swap places with " + e.Name + "."
		}
		return ""
	case Pushed:
		return fmt.Sprintf("%s moved %d.", does("are", "is"), len(e.Tiles)-1)
	case Built:
		return "You build a " + e.Name + "."
	case Upgraded:
		return fmt.Sprintf("%s reaches level %d.", e.Name, e.Amount)
	case Scrapped:
		return fmt.Sprintf("%s is scrapped for %d Coin.", e.Name, e.Amount)
	case Cast:
		return e.Name + " uses " + cmp.Or(e.Text, "its power") + "."
	case Damaged:
		if e.Crit {
			return fmt.Sprintf("%s crits %s from behind: %d.", e.Cause, e.Name, e.Amount)
		}
		return fmt.Sprintf("%s %d from %s.", does("take", "takes"), e.Amount, e.Cause)
	case Absorbed:
		return fmt.Sprintf("%s %d with armour.", does("block", "blocks"), e.Amount)
	case Healed:
		return fmt.Sprintf("%s %d.", does("heal", "heals"), e.Amount)
	case Armoured:
		return fmt.Sprintf("%s %d armour.", does("gain", "gains"), e.Amount)
	case StatusChanged:
		if e.Amount <= 0 {
			return ""
		}
		return fmt.Sprintf("%s %d %s.", does("gain", "gains"), e.Amount, e.Text)
	case Killed:
		return does("die", "is destroyed") + "."
	case Returned:
		return fmt.Sprintf("%s returns with %d health.", e.Name, e.Left)
	case RivalTook:
		return e.Name + " takes " + e.Text + "."
	default:
		if rest, ok := plain[e.Kind]; ok {
			return e.Name + rest
		}
		return ""
	}
}

var plain = map[Kind]string{
	Pinned: " is pinned.", Cancelled: " loses its intent.", Dissolved: " dissolves.", Entered: " enters.",
	Woke: " wakes!", RivalTurned: " turns on you!", RivalLeft: " takes a lift, with its loot.",
}

func (e Event) ofRun() string {
	switch e.Kind {
	case FloorEntered:
		return fmt.Sprintf("Floor %d: %s.", e.Amount, e.Name)
	case FloorCompleted:
		return fmt.Sprintf("Floor %d is cleared.", e.Amount)
	case GoldChanged:
		return fmt.Sprintf("%+d Gold.", e.Amount)
	case Gained:
		return "You gain " + e.Name + "."
	case Lost:
		return "You lose " + e.Name + "."
	case Pocketed:
		return e.Name + " goes into the Safe Pocket."
	case Descended:
		return fmt.Sprintf("You descend. The Depth Bonus is ×%d.%02d.", e.Left/100, e.Left%100)
	case LevelStarted:
		return fmt.Sprintf("%s, floor %d.", e.Name, e.Amount)
	case LifeLost:
		return fmt.Sprintf("A life is lost: %d left.", e.Left)
	case PlaythroughEnded:
		return "The playthrough is over."
	case BankChanged:
		return fmt.Sprintf("The bank holds %d Gold (%+d).", e.Left, e.Amount)
	case SkillsChanged:
		return fmt.Sprintf("%s is at level %d.", e.Name, e.Left)
	case LevelOpened:
		return e.Name + " is open."
	case BestTime:
		return fmt.Sprintf("A best time on %s: %d turns.", e.Name, e.Amount)
	case Unlocked:
		return "Achievement: " + e.Name + ". " + e.Text
	default:
		return e.Text
	}
}
