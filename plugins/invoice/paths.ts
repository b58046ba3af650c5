export const LIST_PATH = "/sintasi/invoice";
export const ADD_PATH = `${LIST_PATH}/add-invoice`;

export const invoicePath = (id: string): string => `${LIST_PATH}/edit-invoice/${id}`;
export const printPath = (id: string): string => `${LIST_PATH}/cetak/${id}`;
