import { createDevice, deleteDevice, listDevices } from './devices.ts';
import { listNotifications } from './history.ts';
import { notify } from './notify.ts';
import { verifyNotifications } from './verify.ts';

export const notificationOperations = [
  notify,
  listNotifications,
  verifyNotifications,
  createDevice,
  listDevices,
  deleteDevice,
];
