package podfault

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// claim is the name of the PersistentVolumeClaim in a fault's namespace.
const claim = "data"

// lostNode has no kubelet. It is cordoned, so that the scheduler says the same of it whichever taints it gets.
const lostNode = "lost"

// MountingClaim is a Release whose pods need the claim that CreateVolume makes.
func MountingClaim(b catalog.Bundles) catalog.Bundles {
	return b.Inline().MutatePods(func(pod *corev1.PodSpec) {
		source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim}}
		pod.Volumes = []corev1.Volume{{Name: claim, VolumeSource: source}}
		pod.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: claim, MountPath: "/data"}}
	})
}

// CreateVolume binds a claim in a namespace to a volume of that name. It fits one node at a time, and its CSI driver runs nowhere.
func CreateVolume(s *scenario.Scenario, name string) {
	s.T.Helper()
	s.Apply(`
apiVersion: v1
kind: PersistentVolume
metadata: {name: %[1]s}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Gi}
  claimRef: {namespace: %[1]s, name: %[2]s}
  csi: {driver: disks.example.com, volumeHandle: %[1]s}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: %[1]s, name: %[2]s}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  volumeName: %[1]s`, name, claim)
	s.Eventually("the claim in "+name+" to be bound", func() bool {
		return scenario.Get[corev1.PersistentVolumeClaim](s, name, claim).Status.Phase == corev1.ClaimBound
	})
}

// holdVolume creates a volume, and has the controller manager attach it to a lost node, for a pod that stays there.
func holdVolume(s *scenario.Scenario, name string) {
	s.T.Helper()
	// The simulated node has no volumes, and goes by the pod's behaviour.
	if s.Machine == nil {
		return
	}
	CreateVolume(s, name)
	s.Apply(`
apiVersion: v1
kind: Node
metadata:
  name: %s
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {unschedulable: true}`, lostNode)

	holder := fmt.Sprintf(`
apiVersion: v1
kind: Pod
metadata: {namespace: %[1]s, name: %[2]s}
spec:
  nodeName: %[3]s
  tolerations: [{operator: Exists}]
  volumes: [{name: %[4]s, persistentVolumeClaim: {claimName: %[4]s}}]
  containers: [{name: manager, image: "%[5]s", volumeMounts: [{name: %[4]s, mountPath: /data}]}]`,
		name, node.VolumeHolder, lostNode, claim, catalog.Image(name, "1.0.0"))
	// A pod is refused until its namespace has a ServiceAccount.
	s.Eventually("the pod that holds the volume to be admitted", func() bool { return s.TryApply(holder) == nil })

	// The driver would give this answer.
	s.PatchStatus(waitAttachment(s, lostNode), `status: {attached: true}`)
	s.Eventually("the volume to be attached to the lost node", func() bool {
		return len(scenario.Get[corev1.Node](s, "", lostNode).Status.VolumesAttached) > 0
	})
}

// waitAttachment returns the controller manager's request to attach a volume to a node.
func waitAttachment(s *scenario.Scenario, nodeName string) (found *storagev1.VolumeAttachment) {
	s.T.Helper()
	s.Eventually("a VolumeAttachment for the node "+nodeName, func() bool {
		attachments, err := s.Kube.StorageV1().VolumeAttachments().List(s.Context(), metav1.ListOptions{})
		s.Must(err)
		for _, attachment := range attachments.Items {
			if attachment.Spec.NodeName == nodeName {
				found = &attachment
			}
		}
		return found != nil
	})
	return found
}
