import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from './api.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke('request', name, input),
  drop: (file) => ipcRenderer.invoke('drop', webUtils.getPathForFile(file as File)),
  onMenu: (listener) => void ipcRenderer.on('menu', (_, command) => listener(command)),
  onNews: (listener) => void ipcRenderer.on('news', (_, news) => listener(news)),
  tell: (press) => ipcRenderer.send('tell', press),
};

contextBridge.exposeInMainWorld('sandtable', bridge);
