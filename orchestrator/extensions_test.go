package orchestrator

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog/fbc"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// certsCatalog has 1.0.0 to 1.3.0 in a row, and 2.0.0 in a channel of its own. 1.2.0 also skips to itself from 1.0.0.
func certsCatalog(t *testing.T, metadata map[string]string) *olm.Catalog {
	text := `{"schema": "olm.package", "name": "certs", "defaultChannel": "stable"}
{"schema": "olm.channel", "package": "certs", "name": "stable", "entries": [{"name": "v1.0.0"}, {"name": "v1.1.0", "replaces": "v1.0.0"},
 {"name": "v1.2.0", "replaces": "v1.0.0", "skips": ["v1.1.0"]}, {"name": "v1.3.0", "replaces": "v1.2.0", "skipRange": "1.1.0"}]}
{"schema": "olm.channel", "package": "certs", "name": "next", "entries": [{"name": "v2.0.0", "replaces": "v1.3.0"}]}
{"schema": "olm.channel", "package": "unrelated", "name": "broken", "entries": [{"name": "absent"}]}`
	for _, version := range []string{"1.0.0", "1.1.0", "1.2.0", "1.3.0", "2.0.0"} {
		text += fmt.Sprintf(`{"schema": "olm.bundle", "package": "certs", "name": "v%[1]s", "image": "certs:%[1]s", "properties": [
 {"type": "olm.package", "value": {"packageName": "certs", "version": %[1]q}}, {"type": "olm.csv.metadata", "value": {%[2]s}}]}`, version, metadata[version])
	}
	catalog, err := fbc.ReadServed("catalog", strings.NewReader(text), []string{"certs"})
	require.NoError(t, err)
	return catalog
}

// certs is one moment of an extension, with what olmwave has to make of it.
type certs struct {
	// entry and spec are further fields of its entry and of the rollout, and source those of spec.source.catalog.
	entry, spec, source string
	// version and installed are 1.0.0 by default. pinned says that olmwave wrote the version.
	version, installed  string
	pinned              bool
	failure             string
	unobserved, unready bool
	metadata            map[string]string

	writes string
	phase  status.MemberPhase
	reason status.Reason
}

func (c certs) objects() []string {
	version, annotations, reason, observed, ready := cmp.Or(c.version, "1.0.0"), "", "Succeeded", 2, 1
	if c.pinned {
		annotations = fmt.Sprintf("%s: %q, %s: '<2'", olm.PinnedAnnotation, version, olm.OriginalVersionAnnotation)
	}
	if c.failure != "" {
		reason = "Retrying"
	}
	if c.unobserved {
		observed--
	}
	if c.unready {
		ready--
	}
	return []string{fmt.Sprintf(`
apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata: {name: certs, uid: certs, generation: 2, annotations: {%s}}
spec: {namespace: pki, source: {catalog: {packageName: certs, version: %q, %s}}}
status:
  conditions: [{type: Progressing, status: "True", reason: %s, message: %q, observedGeneration: %d}]
  install: {bundle: {name: v%[7]s, version: %[7]s}}`, annotations, version, c.source, reason, c.failure, observed, cmp.Or(c.installed, "1.0.0")), fmt.Sprintf(`
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: pki, name: certs, labels: {olm.operatorframework.io/owner-kind: ClusterExtension, olm.operatorframework.io/owner-name: certs}}
spec: {selector: {matchLabels: {app: certs}}}
status: {replicas: 1, updatedReplicas: 1, availableReplicas: %d}`, ready)}
}

// decide decides twice, an hour apart, so that whatever lasts is reported.
func (c certs) decide(t *testing.T) (d Decision) {
	rollout := &v1alpha1.OperatorRollout{}
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, "{mode: Enforce, extensions: [{name: certs, wave: 1, %s}], %s}", c.entry, c.spec), &rollout.Spec))
	cluster, given := olmtest.New(t, c.objects()...), []olm.GivenCatalog{{Catalog: certsCatalog(t, c.metadata)}}
	var memory decision.Memory
	for _, now := range []time.Time{noon, noon.Add(time.Hour)} {
		d = Decide(Input{Rollout: rollout, Memory: memory, DaemonNamespace: "olmwave"}, cluster.Reader().Give(given), now)
		memory = d.Memory
	}
	return d
}

func TestAnExtensionsNextStep(t *testing.T) {
	const (
		needsKube  = `"minKubeVersion": "1.99.0"`
		forbidden  = `error for resolved bundle "v1.2.0": cannot patch resource "deployments"`
		unresolved = `no bundles found for package "certs"`
		locked     = "lock: [{namespace: pki, package: certs, bundles: [{csv: v1.0.0, version: 1.0.0}, {csv: v1.1.0, version: 1.1.0, digest: 'tag:%s'}]}]"
	)
	for name, c := range map[string]certs{
		"the longest edge is taken":               {entry: "version: 1.3.0", writes: "1.2.0", phase: status.MemberResolving},
		"what is skipped can be a target":         {entry: "version: 1.1.x", writes: "1.1.0", phase: status.MemberResolving},
		"its own range bounds it":                 {version: "1.3.0", installed: "1.3.0", pinned: true, phase: status.MemberCompliant},
		"its own range may be several hops away":  {version: "1.2.0", installed: "1.2.0", pinned: true, writes: "1.3.0", phase: status.MemberResolving},
		"its channels bound it":                   {entry: "version: latest", source: "channels: [stable]", version: "1.3.0", installed: "1.3.0", phase: status.MemberCompliant},
		"a range is pinned even while paused":     {entry: "version: latest", spec: "paused: true", version: "^1", writes: "1.0.0", phase: status.MemberWaiting},
		"a version that OLM has not seen is left": {entry: "version: latest", version: "1.1.0", unobserved: true, phase: status.MemberInstalling, reason: "ExtensionNotReconciled"},
		"a pin that lost a race is put right":     {entry: "version: 1.2.0", pinned: true, installed: "1.2.0", failure: unresolved, writes: "1.2.0", phase: status.MemberCompliant},
		"a pruned version can still be left":      {entry: "version: 1.2.0", failure: unresolved, writes: "1.2.0", phase: status.MemberResolving},
		"unready pods hold the next hop":          {entry: "version: 1.2.0", unready: true, phase: status.MemberInstalling, reason: "OperatorNotReady"},
		"unless the release is declared bad":      {entry: "version: 1.2.0", unready: true, spec: "badReleases: [v1.0.0]", writes: "1.2.0", phase: status.MemberResolving},
		"or the check is waived":                  {entry: "version: 1.2.0", unready: true, spec: "waivers: [{csv: v1.2.0, check: PredecessorNotHealthy}]", writes: "1.2.0", phase: status.MemberResolving},
		"a bad release is gone round":             {entry: "version: 1.3.0", spec: "badReleases: [v1.2.0]", writes: "1.1.0", phase: status.MemberResolving},
		"a range ends at the last good release":   {entry: "version: latest", source: "channels: [stable]", version: "1.2.0", installed: "1.2.0", spec: "badReleases: [v1.3.0]", phase: status.MemberCompliant},
		"a waived release is no place to end": {
			entry: "version: latest", source: "channels: [stable]", version: "1.2.0", installed: "1.2.0", phase: status.MemberCompliant,
			spec: "badReleases: [v1.3.0], waivers: [{csv: v1.3.0, check: BadRelease}]",
		},
		"a bad release is never installed":  {entry: "version: 1.2.0", spec: "badReleases: [v1.2.0]", phase: status.MemberBlocked, reason: status.BadRelease},
		"a failing hop is waited for":       {entry: "version: 1.3.0", version: "1.2.0", pinned: true, failure: forbidden, phase: status.MemberInstalling, reason: "InstallerForbidden"},
		"and withdrawn if it is not wanted": {entry: "version: 1.0.0", version: "1.2.0", pinned: true, failure: forbidden, writes: "1.0.0", phase: status.MemberInstalling},
		"nothing starts that cannot finish": {entry: "version: 1.3.0", metadata: map[string]string{"1.3.0": needsKube}, phase: status.MemberBlocked, reason: "KubeVersionTooLow"},
		"latest goes as far as it can":      {entry: "version: latest", metadata: map[string]string{"1.3.0": needsKube}, writes: "1.2.0", phase: status.MemberResolving},
		"a version that is not published":   {entry: "version: 1.4.0", phase: status.MemberBlocked, reason: "VersionNotFound"},
		"a version below the installed one": {entry: "version: 0.9.0", phase: status.MemberBlocked, reason: status.TargetBelowInstalled},
		"SelfCertified is left alone":       {entry: "version: 1.2.0", version: "^1", source: "upgradeConstraintPolicy: SelfCertified", phase: status.MemberBlocked, reason: status.SelfCertified},
		"a shut window holds it":            {entry: "version: 1.2.0", spec: "windows: [{schedule: '0 2 * * *', duration: 1h}]", phase: status.MemberWaiting},
		"the lock chooses the hop":          {entry: "version: latest", spec: fmt.Sprintf(locked, "1.1.0"), writes: "1.1.0", phase: status.MemberResolving},
		"other content than the lock has":   {entry: "version: latest", spec: fmt.Sprintf(locked, "other"), phase: status.MemberBlocked, reason: status.LockedBundleChanged},
		"a version off the locked route":    {entry: "version: 1.1.x", spec: fmt.Sprintf(locked, "1.1.0"), version: "1.0.5", installed: "1.0.5", phase: status.MemberBlocked, reason: status.LockMismatch},
		"an install mode that OLM v1 lacks": {
			entry: "version: 1.1.0", metadata: map[string]string{"1.1.0": `"installModes": [{"type": "OwnNamespace", "supported": true}]`}, phase: status.MemberBlocked, reason: "BundleUnsupported",
		},
		"expedite opens the window": {
			entry: "version: 1.2.0", writes: "1.2.0", phase: status.MemberResolving,
			spec: "windows: [{schedule: '0 2 * * *', duration: 1h}], expedite: [{namespace: pki, package: certs, reason: a fix, until: '2028-01-01T00:00:00Z'}]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := c.decide(t)
			assert.Equal(t, c.phase, d.Report.Waves[0].Members[0].Phase, d.Report.Summary())
			if c.writes != "" {
				require.Len(t, steps(d), 1, d.Report.Summary())
				writes := steps(d)[0].Writes
				assert.Contains(t, writes[len(writes)-1].Body, fmt.Sprintf(`"spec":{"source":{"catalog":{"version":%q}}}`, c.writes))
				return
			}
			assert.Empty(t, steps(d))
			var reason status.Reason
			for _, f := range d.Report.Findings {
				reason += f.Reason
			}
			assert.Equal(t, c.reason, reason, d.Report.Summary())
		})
	}
}

func TestAnExpeditedExtensionWaitsForNoSlot(t *testing.T) {
	const expedite = "expedite: [{namespace: pki, package: certs, reason: a fix, until: '2028-01-01T00:00:00Z'}]"
	// The other extension's pods are not ready, so it has the wave's only slot.
	other := strings.NewReplacer("name: certs", "name: other", "namespace: pki", "namespace: other")
	objects := certs{}.objects()
	for _, object := range (certs{unready: true}).objects() {
		objects = append(objects, other.Replace(object))
	}
	for spec, hops := range map[string]int{"": 0, expedite: 1} {
		rollout := &v1alpha1.OperatorRollout{}
		require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, `{mode: Enforce, waves: [{wave: 1, maxConcurrent: 1}],
extensions: [{name: certs, wave: 1, version: 1.2.0}, {name: other, wave: 1, version: 1.0.0}], %s}`, spec), &rollout.Spec))
		d := Decide(Input{Rollout: rollout, DaemonNamespace: "olmwave"}, olmtest.New(t, objects...).Reader().Give([]olm.GivenCatalog{{Catalog: certsCatalog(t, nil)}}), noon)
		assert.Len(t, steps(d), hops, d.Report.Summary())
	}
}
