package node

import (
	"bytes"
	"strings"
	"testing"

	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/ocmirror"
)

const mirroredRollout = `apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: storage}
spec:
  mode: Enforce
  operators:
  - {namespace: storage, package: parent, wave: 1, version: 4.2.0, channels: [{name: stable-4.2}], waitForChildren: 0s}
  steering: WhenNeeded
`

func TestAParentWithAChildIsUpgradedFromAMirrorOfWhatImagesLists(t *testing.T) {
	a, public := newAdmin(t), image.NewRegistry()
	public.Start()
	t.Cleanup(public.Close)
	family := func(channel string, versions ...string) catalog.Bundles {
		return append(catalog.Package("parent", versions...), catalog.Package("child", versions...)...).Channels(channel).SkipRange("<" + versions[0])
	}
	a.install(withKustomize, "v1.0.0")
	a.Publish(family("stable-4.1", "4.1.0"), catalog.Package("neighbour", "1.0.0"))
	a.Namespace("storage")
	a.InstallTogether("storage", "4.1.0", "parent", "child")
	a.Install("storage", "neighbour", "1.0.0")
	a.Patch(a.Subscription("storage", "child"), `{"metadata": {"ownerReferences": [
		{"apiVersion": "operators.coreos.com/v1alpha1", "kind": "Subscription", "name": "parent", "uid": "`+string(a.Subscription("storage", "parent").UID)+`"}]}}`)

	// On the connected side.
	whole, err := a.Catalog.PublishElsewhere(a.Context(), public, family("stable-4.2", "4.2.0", "4.2.1"), catalog.Package("neighbour", "1.1.0"), catalog.Package("unused", "1.0.0"))
	a.Must(err)
	a.Must(catalog.DeclareMirror(a.Context(), a.Cluster, public))
	var rendered bytes.Buffer
	a.Must(declcfg.WriteJSON(whole, &rendered))
	input := []string{"--pull", "-f", a.WriteFile("rollout.yaml", mirroredRollout), "--catalog", a.WriteFile("catalog.json", rendered.String())}
	olmwave := func(args ...string) string {
		got := a.CLI(append(args, input...)...)
		require.Zero(t, got.ExitCode, "%s%s", got.Stdout, got.Stderr)
		return got.Stdout
	}
	locked := olmwave("lock")
	filtered, err := ocmirror.Filter(a.Context(), olmwave("images", "-o", "imageset"), &whole)
	a.Must(err)
	require.Subset(t, ocmirror.Images(filtered), strings.Fields(olmwave("images")))
	for _, name := range ocmirror.Images(filtered) {
		a.Must(a.Registry.CopyFrom(a.Context(), public, cluster.Repository(name)))
	}
	for _, name := range []string{"parent:4.2.1", "child:4.2.1", "neighbour:1.1.0", "unused:1.0.0"} {
		require.True(t, public.Has(a.Context(), name), name)
		require.False(t, a.Registry.Has(a.Context(), name), name)
	}

	// On the disconnected side.
	a.Must(a.Catalog.Serve(a.Context(), *filtered))
	a.Must(a.TryApply(locked))
	a.Eventually("the new parent to run", func() bool { return a.Runs("storage", "parent", "4.2.0") })
	a.Patch(a.Subscription("storage", "child"), `{"spec": {"channel": "stable-4.2"}}`) // as it would
	a.WaitReady("storage")
	require.True(t, a.Runs("storage", "child", "4.2.0"))
	require.True(t, a.Runs("storage", "neighbour", "1.0.0"))
}
