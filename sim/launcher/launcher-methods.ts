import { method } from '../../proto/base/methods.js';
import { wire } from '../../proto/base/wire.js';

export const LAUNCHER = {
  identify: method('Launcher/Identify', 'neither', wire.Empty, wire.LauncherIdentity),
  stop: method('Launcher/Stop', 'neither', wire.Empty, wire.Empty),
  addNode: method('Launcher/AddNode', 'neither', wire.AddNodeRequest, wire.AddedNode),
  control: method('Launcher/Control', 'neither', wire.ControlRequest, wire.Empty),
  applyFault: method('Launcher/ApplyFault', 'neither', wire.ApplyFaultRequest, wire.AppliedFault),
  listFaults: method('Launcher/ListFaults', 'neither', wire.Empty, wire.AppliedFaults),
  undoFaults: method('Launcher/UndoFaults', 'neither', wire.UndoFaultsRequest, wire.AppliedFaults),
  describePeer: method(
    'Launcher/DescribePeer',
    'neither',
    wire.DescribePeerRequest,
    wire.PeerDescription,
  ),
};
