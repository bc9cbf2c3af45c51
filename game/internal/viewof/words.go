package viewof

import (
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/def"
)

// fadeText says how a status wears off.
func fadeText(f def.Fade) string {
	return [...]string{def.FadeOne: "Fades by 1 a round.", def.FadeAll: "Lasts this round.", def.FadeNever: "Lasts the battle."}[f]
}

// ShapeText says which tiles a shape covers at a range.
func ShapeText(s def.Shape, reach int) string {
	if s == def.ShapeRing {
		side := 2*reach + 1
		return fmt.Sprintf("the %d tiles around it", side*side-1)
	}
	return strings.ReplaceAll([...]string{
		def.ShapeLine: "a straight line {n} long", def.ShapeCross: "a cross, {n} each way", def.ShapeDiagonal: "an X, {n} each way",
		def.ShapeDiamond: "{n} steps, over walls", def.ShapeFar: "3 to {n} steps, over walls",
		def.ShapeCone: "a cone {n} long", def.ShapeBlast: "a plus shape within {n}", def.ShapeSpot: "one tile within {n}",
		def.ShapeRow: "a whole row", def.ShapeColumn: "a whole column",
	}[s], "{n}", strconv.Itoa(reach))
}

// pickText says whom a tower shoots when it takes so many targets.
func pickText(p def.Pick, targets int) string {
	if p == def.PickAll {
		return "all"
	}
	which := [...]string{
		def.PickNearest: "nearest", def.PickFarthest: "farthest", def.PickWeakest: "weakest",
		def.PickStrongest: "strongest", def.PickFlanked: "best flanked", def.PickThreat: "closest to you",
	}[p]
	if targets > 1 {
		return fmt.Sprintf("the %d %s", targets, which)
	}
	return "the " + which
}
