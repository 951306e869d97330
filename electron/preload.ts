import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from './api.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke('request', name, input),
  onMenu: (listener) => void ipcRenderer.on('menu', (_, command) => listener(command)),
};

contextBridge.exposeInMainWorld('sandtable', bridge);
