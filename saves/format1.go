package saves

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
)

// This file reads what format 1 stored. What it does not expect is left for decoding to refuse.

func toFormat2(k kind, doc object) error {
	if k == slotKind {
		doc["heir"] = true
	}
	return eachRun(runToFormat2, viewToFormat2)(k, doc)
}

func runToFormat2(run object) error {
	moments := []object{run}
	for _, undo := range objects(run["undo"]) {
		moments = append(moments, objects(undo["from"])...)
	}
	markLateBoon(run)
	for _, moment := range moments {
		if hex, ok := moment["luck"].(string); ok {
			luck, err := strconv.ParseUint(hex, 16, 64)
			if err != nil {
				return errors.New("the run's luck is not a number")
			}
			moment["luck"] = strconv.FormatUint(luck, 10)
		}
		placeParts(moment)
		for _, battle := range objects(moment["battle"]) {
			battleToFormat2(battle)
		}
	}
	return nil
}

// markLateBoon notes a run that has descended and has yet to take its boon, which format 1 offered once the path was confirmed.
func markLateBoon(run object) {
	plan, _ := run["plan"].(object)
	stop, _ := run["stop"].(string)
	now, _ := run["floor"].(json.Number)
	start, _ := plan["floor"].(json.Number)
	if now != start && slices.Contains([]string{"assembly", "path", "confirm", "boon"}, stop) {
		run["late_boon"] = true
	}
}

// placeParts turns one list of parts, each with its place, into a list for each area.
func placeParts(moment object) {
	const slots, cells = 3, 12
	grid, inventory, repository := make([]any, 4*slots), make([]any, cells), []any{}
	for _, part := range objects(moment["parts"]) {
		at, _ := part["at"].(object)
		delete(part, "at")
		number, _ := at["index"].(json.Number)
		i, _ := strconv.Atoi(string(number))
		slot, _ := at["slot"].(string)
		switch {
		case at["area"] == "grid" && i >= 0 && i < len(grid)/slots:
			grid[i*slots+map[string]int{"bearing": 1, "base": 2}[slot]] = part
		case at["area"] == "inventory" && i >= 0 && i < 99:
			inventory = append(inventory, make([]any, max(i+1-len(inventory), 0))...)
			inventory[i] = part
		default:
			repository = append(repository, part)
		}
	}
	delete(moment, "parts")
	moment["grid"], moment["inventory"], moment["repository"] = grid, inventory, repository
}

func battleToFormat2(battle object) {
	battle["turn"] = object{"actor": take(battle, "actor"), "left": take(battle, "left"), "walking": take(battle, "walking")}
	battle["resources"] = []object{
		{"id": "energy", "amount": take(battle, "energy"), "owed": take(battle, "owed_energy")},
		{"id": "steps", "amount": take(battle, "steps"), "owed": take(battle, "owed_steps")},
		{"id": "dash", "amount": take(battle, "dash_in")},
		{"id": "coin", "amount": take(battle, "coin")},
	}
	if lift := take(battle, "boarding"); lift != nil {
		battle["boarding"] = []any{lift}
	}
	unwrap(battle, "playing")
	for _, frame := range objects(battle["stack"]) {
		if unwrap(frame, "card"); take(frame, "hook") == true {
			frame["hook"] = frame["script"]
		}
	}
	for _, item := range objects(battle["items"]) {
		switch id, rarity := take(item, "id"), take(item, "rarity"); item["kind"] {
		case "part":
			item["part"] = object{"id": id, "rarity": rarity}
		case "gear":
			item["gear"] = id
		case "valuable":
			item["valuable"] = id
		}
	}
	unitsToFormat2(battle)
}

// unitsToFormat2 gives each unit of a battle, or of its view, the side, the size and the quarry that all had.
func unitsToFormat2(battle object) {
	for _, unit := range objects(battle["units"]) {
		unit["size"], unit["side"] = 1, "diver"
		if unit["role"] != "diver" && unit["role"] != "tower" {
			unit["side"], unit["after"] = "enemy", 1
		}
	}
}

func viewToFormat2(view object) {
	for _, battle := range objects(view["battle"]) {
		unitsToFormat2(battle)
		battle["resources"] = []object{
			{"id": "energy", "name": "energy", "pays": []string{"cards"}, "refill": "turn", "amount": battle["energy"], "income": battle["max_energy"]},
			{"id": "steps", "name": "steps", "pays": []string{"steps"}, "refill": "turn", "amount": battle["steps"]},
			{"id": "dash", "name": "Dash", "pays": []string{"dash"}, "refill": "cooldown", "amount": battle["dash_in"]},
			{"id": "coin", "name": "Coin", "pays": []string{"towers"}, "refill": "waves", "amount": battle["coin"]},
		}
	}
}

// take removes a key, and returns its value.
func take(o object, key string) any {
	defer delete(o, key)
	return o[key]
}

// unwrap replaces a list of one with what it holds.
func unwrap(o object, key string) {
	if list, ok := o[key].([]any); ok && len(list) == 1 {
		o[key] = list[0]
	}
}
