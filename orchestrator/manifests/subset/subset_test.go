package subset_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

func parse(t testing.TB, text string) map[string]any {
	t.Helper()
	return olmtest.Fields(t, "{"+text+"}")
}

func owning(t *testing.T, fieldsV1 string) subset.Owned {
	t.Helper()
	data, err := json.Marshal(parse(t, fieldsV1))
	require.NoError(t, err)
	var fields fieldpath.Set
	require.NoError(t, fields.FromJSON(bytes.NewReader(data)))
	return subset.Owning(&fields)
}

func said(d *subset.Difference) string {
	if d == nil {
		return ""
	}
	return d.String()
}

func TestExpected(t *testing.T) {
	for name, c := range map[string]struct{ wanted, found, difference string }{
		"subset":           {`a: {b: 1}`, `a: {b: 1, c: 2}, d: 3`, ``},
		"first by name":    {`c: 1, b: 1, a: 1`, `a: 1, b: 2, c: 2`, `b differs`},
		"missing":          {`a: {b: READY}`, ``, `a.b is missing`},
		"type":             {`a: "1"`, `a: 1`, `a differs`},
		"map for scalar":   {`a: 1`, `a: {b: 1}`, `a differs`},
		"scalar for list":  {`a: [1]`, `a: 1`, `a differs`},
		"large integers":   {`a: 9007199254740993`, `a: 9007199254740992`, `a differs`},
		"zero left out":    {`unavailable: 0`, `ready: 1`, ``},
		"zero, no status":  {`unavailable: 0`, ``, `unavailable is missing`},
		"any order":        {`a: [x, {type: B}, 2]`, `a: [2, {type: A}, {type: B, more: 1}, x]`, ``},
		"item missing":     {`a: [{type: B}]`, `a: [{type: A}]`, `a[type=B] is missing`},
		"item differs":     {`a: [{type: B, status: "True"}]`, `a: [{type: B, status: "False"}, {type: A, status: "True"}]`, `a[type=B].status: wanted "True", found "False"`},
		"any namesake":     {`a: [{kind: P, ok: true}]`, `a: [{kind: P, name: p1, ok: true}, {kind: P, name: p2, ok: false}]`, ``},
		"not across items": {`a: [{b: 1, c: 1}]`, `a: [{b: 1, c: 2}, {b: 2, c: 1}]`, `a[like item 1 of the manifest] is missing`},
		"odd key":          {`a: {k8s.io/x: 1}`, `a: {k8s.io/x: 2}`, `a["k8s.io/x"] differs`},
		"a state":          {`status: {phase: Ready}`, `status: {phase: Failed}`, `status.phase: wanted "Ready", found "Failed"`},
		"a count":          {`status: {ready: 3}`, `status: {ready: 2}`, `status.ready: wanted 3, found 2`},
		"no state":         {`status: {token: Ready}`, `status: {token: Failed}`, `status.token differs`},
		"no word":          {`state: Ready`, `state: "db://me:pw@host"`, `state differs`},
		"data":             {`data: {state: a}`, `data: {state: b}`, `data.state differs`},
		"text missing":     {`a: [p, q]`, `a: [p]`, `a[like item 2 of the manifest] is missing`},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.difference, said(subset.Expected(parse(t, c.wanted), parse(t, c.found))))
		})
	}
}

func TestApplied(t *testing.T) {
	const ownsPort = `"f:a": {'k:{"port":80,"protocol":"TCP"}': {".": {}, "f:port": {}, "f:name": {}}}`
	for name, c := range map[string]struct{ wanted, found, owned, difference string }{
		"defaults added":     {`a: [{b: 1}]`, `a: [{b: 1, c: 2}], d: 3`, ``, ``},
		"order counts":       {`a: [p, q]`, `a: [q, p]`, ``, `a[0] differs`},
		"length counts":      {`a: [p]`, `a: [p, q]`, ``, `a differs`},
		"empty text counts":  {`a: {role: ""}`, `a: {other: ""}`, ``, `a.role is missing`},
		"false counts":       {`a: false`, `b: 1`, ``, `a: wanted false, found nothing`},
		"empty map counts":   {`a: {}`, `b: 1`, ``, `a is missing`},
		"rewritten, owned":   {`a: {image: x}, l: [1]`, `a: {image: mirror/x}, l: [1, 2]`, `"f:a": {"f:image": {}}, "f:l": {}`, ``},
		"taken away":         {`a: {b: 1, c: 1}`, `a: {b: 1, c: 2}`, `"f:a": {"f:b": {}}`, `a.c differs`},
		"only the map left":  {`a: {b: 1}`, `a: {b: 2}`, `"f:a": {}`, `a.b differs`},
		"others' items":      {`a: [{port: 80, name: web}]`, `a: [{port: 9, protocol: TCP}, {port: 80, protocol: TCP, name: web}]`, ownsPort, ``},
		"others' set items":  {`a: [p]`, `a: [q, p]`, `"f:a": {'v:"p"': {}}`, ``},
		"own item removed":   {`a: [{port: 80}, {port: 81}]`, `a: [{port: 80, protocol: TCP}]`, ownsPort, `a differs`},
		"own item changed":   {`a: [{port: 80, to: 1}]`, `a: [{port: 80, protocol: TCP, to: 2}]`, ownsPort, `a[0].to differs`},
		"own item rewritten": {`a: [{port: 80, name: web}]`, `a: [{port: 80, protocol: TCP, name: http}]`, ownsPort, ``},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.difference, said(subset.Applied(parse(t, c.wanted), parse(t, c.found), owning(t, c.owned))))
		})
	}
}

func BenchmarkExpected(b *testing.B) {
	for _, items := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%d items", items), func(b *testing.B) {
			wanted, found := make([]any, items), make([]any, items)
			for i := range items {
				wanted[i] = map[string]any{"kind": "MachineConfig", "name": fmt.Sprint("config-", i)}
				found[items-1-i] = wanted[i]
			}
			for b.Loop() {
				require.Nil(b, subset.Expected(wanted, found))
			}
		})
	}
}
