package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The cluster's plan is from before the catalog got web 1.1.0 and db 1.2.0.
func TestLockingJustAfterACatalogRefresh(t *testing.T) {
	const db, web = "- {namespace: apps, package: db, version: ", "- {namespace: apps, package: web, version: "
	pending := planned("apps", "db 1.0.0", "db 1.1.0", "RequiresApproval")
	withoutPlan := pending[:strings.LastIndex(pending, "---")]
	for name, c := range map[string]struct {
		dump    string
		entries []string
		locked  string
	}{
		"the plan is a bystander's":  {pending, []string{web + "latest, wave: 1}"}, "web.v1.1.0"},
		"the plan is a later wave's": {pending, []string{web + "latest, wave: 1}", db + "latest, wave: 2}"}, "web.v1.1.0"},
		"the plan passes a version":  {pending, []string{web + "latest, wave: 1}", db + "1.0.0, wave: 1}"}, "web.v1.1.0"},
		"the plan is due":            {pending, []string{web + "latest, wave: 1}", db + "latest, wave: 1}"}, "db.v1.2.0"},
		"the plan is gone":           {withoutPlan, []string{web + "latest, wave: 1}", db + "latest, wave: 2}"}, "db.v1.2.0"},
	} {
		inFolder(t)
		writeFiles(t, "dump.yaml", running("apps", "web 1.0.0")+c.dump, "catalog.json", catalogWith(shop...))
		got := run(t, rolloutOf(append([]string{"operators:"}, c.entries...)...), "olmwave lock -f -"+onDump)
		assert.Zero(t, got.code, "%s: %s", name, got.stderr)
		assert.Contains(t, got.stdout, c.locked, name)
	}
}
